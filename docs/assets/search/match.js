/* Finds passages. DurakMatch(pages) takes the index and returns find(query, here), which gives
   {results, marked}: the passages, best first, and a test for the words to highlight in them. */
(() => {
  const fold = (text) => text.toLowerCase().replaceAll("ё", "е").replace(/['’\u0301]/g, "");
  const split = (text) => fold(text).match(/[\p{L}\p{N}]+/gu) || [];
  const isRussian = (word) => /[а-я]/.test(word);

  const ENDING = /^(.{3,}?)(?:[иы]?ва(?:ть|ет|ют)|[аяеи](?:ть|ет|ют|л[аио])|[иая]?[ая]ми|[ое](?:го|му)|[иы]ми|ь?[ео][йвм]|и?[ая][хм]|[иы][йехм]|и[яюи]|[ая]я|[ое]е|[ую]ю|ь[яюеи]|[аеиоуыьюяй])$/;
  function stem(word) {
    if (!isRussian(word)) {
      return word.replace(/^(.{2,}[^s])s$/, "$1").replace(/^(.{3,}?)(?:ing|ed|e)$/, "$1").replace(/(.)\1$/, "$1").replace(/y$/, "i");
    }
    // The last step drops a fleeting vowel: «шестёрок» and «шестёрка» share a stem.
    return word.replace(/^(.{4,})(?:ся|сь)$/, "$1").replace(ENDING, "$1").replace(/^(.{3,})[ое]([кц])$/, "$1$2");
  }

  // One spelling for all the ways of writing a Russian word in Latin letters: podkidnoy, podkidnoj, podkidnoi.
  const LATIN = "a,b,v,g,d,e,zh,z,i,i,k,l,m,n,o,p,r,s,t,u,f,h,c,ch,sh,sh,,i,,e,iu,ia".split(",");
  const latin = (word) => word.replace(/[а-я]/g, (letter) => LATIN[letter.charCodeAt(0) - "а".charCodeAt(0)])
    .replace(/shch|sch/g, "sh").replace(/kh|x/g, "h").replace(/t[sz]/g, "c").replace(/[jy]/g, "i")
    .replaceAll("w", "v").replace(/i[eo]/g, "e").replace(/(.)\1+/g, "$1");

  const forms = (word) => ({ word, stem: stem(word), latin: latin(word), russian: isRussian(word) });

  function likeness(asked, known) {
    if (asked.word == known.word) return 1;
    if (asked.stem == known.stem) return 0.9;
    const transliterated = !asked.russian && known.russian;
    if (transliterated && asked.latin == known.latin) return 0.9;
    if (asked.word.length < 3) return 0;
    if (known.word.startsWith(asked.word)) return 0.5;
    if (asked.stem.length > 4 && known.word.startsWith(asked.stem)) return 0.3;
    return transliterated && asked.latin.length > 3 && known.latin.startsWith(asked.latin) ? 0.3 : 0;
  }

  window.DurakMatch = (pages) => {
    const vocabulary = new Map();
    function read(text) {
      const words = split(text);
      for (const word of words) if (!vocabulary.has(word)) vocabulary.set(word, forms(word));
      return words;
    }
    const passages = pages.flatMap((page) => {
      const names = [page.title, ...page.names].map(read), named = names.flat();
      return page.passages.map(([anchor, title, text]) => (
        { page, anchor, title, text, names, named, heading: read(title), body: read(text) }
      ));
    });

    return (query, here) => {
      // For each word of the query, the site's words that resemble it, and how closely.
      const asked = [...new Set(split(query))].slice(0, 12).map(forms).map((word) => {
        const like = new Map();
        for (const known of vocabulary.values()) {
          const value = likeness(word, known);
          if (value) like.set(known.word, value);
        }
        return like;
      });
      const best = (like, words) => words.reduce((most, word) => Math.max(most, like.get(word) || 0), 0);
      const marked = (word) => asked.some((like) => like.has(fold(word)));

      const scored = passages.map((passage) => {
        const { page, anchor, names, named, heading, body } = passage;
        let score = 0, covered = 0;
        for (const like of asked) {
          const inName = best(like, named), often = body.reduce((sum, word) => sum + (like.get(word) || 0), 0);
          const own = (anchor ? 6 * best(like, heading) / Math.sqrt(heading.length || 1) : 8 * inName)
            + 3 * often / (often + 0.5 + body.length / 60);
          if (own || inName) covered++;
          // In «подкидной козырь» the first word picks the page, and the second the passage.
          score += anchor && inName && asked.length > 1 ? 4 * inName : own;
        }
        // A page whose name is the query comes first, and then those whose names hold it.
        const fits = names.filter((name) => asked.every((like) => best(like, name)));
        if (!anchor && fits.length) {
          score += 20 + 20 * Math.max(...fits.map((name) => asked.reduce((sum, like) => sum + best(like, name), 0) / name.length));
        } else if (fits.length && !asked.some((like) => best(like, heading) || best(like, body))) score = 0;
        return { ...passage, score: score * (page.url == here && anchor ? 1.2 : 1), covered, others: 0 };
      }).filter(({ score }) => score);

      // Passages with every word of the query; failing that, those with the most, if that is over half.
      const most = scored.reduce((count, { covered }) => Math.max(count, covered), 0);
      const distinct = new Map();
      for (const found of scored.filter(({ covered }) => covered == most && 2 * most > asked.length).sort((a, b) => b.score - a.score)) {
        const key = `${found.title}\n${found.text}`;
        if (distinct.has(key)) distinct.get(key).others++; // A rule that several games share.
        else distinct.set(key, found);
      }
      return { results: [...distinct.values()], marked };
    };
  };
})();
