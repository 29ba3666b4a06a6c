# Every work that the site cites. Its words are the message work-ID in locales/<language>/sources/works.ftl.
# A section is followed by its number of paragraphs, by its address, or by nothing. See docs/en/manual/citing.md.

compilation:
  kind: text
  sections: {1: 6, 2: 2, 3: 1, 4: 4, 5: 4, 6: 4, 7: 9, 8: 12, 9: 8, 10: 21}
article:
  kind: text
  sections:
    opening: 1
    rules: 11
    terms: 4
    extra-rules: 1
    throw-in: 1
    burying: 1
    transfer: 1
    packs: 1
    endless: 1
    jokers: 5
    tactics: 7
mudak-entry:
  kind: text
  counts: sentence
  sections: {head: 1, rules: 14, note: 5}

pagat-podkidnoy:
  kind: reference
  address: https://www.pagat.com/beating/podkidnoy_durak.html
  sections:
    deal: "#deal"
    attack: "#attack"
    drawing: "#drawing"
    endgame: "#endgame"
    result: "#result"
    variations: "#variations"
    severnyi: "#severnyi"
pagat-perevodnoy:
  kind: reference
  address: https://www.pagat.com/beating/perevodnoy_durak.html
  sections: {play: "#play", pass: "#pass"}
pagat-prostoy:
  kind: reference
  address: https://www.pagat.com/beating/prostoy_durak.html
pagat-svoi-kozyri:
  kind: reference
  address: https://www.pagat.com/beating/svoi_kozyri.html
  sections: {play: "#play", endgame: "#endgame", besikovich: "#besikovich"}
pagat-shithead:
  kind: reference
  address: https://www.pagat.com/beating/shithead.html
pagat-panjpar:
  kind: reference
  address: https://www.pagat.com/beating/panjpar.html
pagat-mustamaija:
  kind: reference
  address: https://www.pagat.com/beating/mustamaija.html
pagat-kryt-navalivat:
  kind: reference
  address: https://www.pagat.com/beating/kryt-navalivat.html
pagat-dudak:
  kind: reference
  address: https://www.pagat.com/beating/dudak.html
pagat-stortok:
  kind: reference
  address: https://www.pagat.com/beating/stortok.html
pagat-skitgubbe:
  kind: reference
  address: https://www.pagat.com/beating/skitgubbe.html
pagat-knorri:
  kind: reference
  address: https://www.pagat.com/beating/knorri.html
pagat-paskahousu:
  kind: reference
  address: https://www.pagat.com/beating/paskahousu.html
pagat-pan:
  kind: reference
  address: https://www.pagat.com/beating/pan.html
pagat-vandtia:
  kind: reference
  address: https://www.pagat.com/beating/vandtia.html
pagat:
  kind: reference
  address: https://www.pagat.com/beating/
rozaliev-1991:
  kind: reference
  address: https://libcat.ru/knigi/nauka-i-obrazovanie/prochaya-nauchnaya-literatura/408209-5-nikolaj-rozaliev-kartochnye-igry-rossii.html
  sections: {excerpt: }
wikipedia:
  kind: reference
  address: https://en.wikipedia.org/wiki/Durak
  sections: {variants: }

shram:
  kind: catalogue
  address: http://en.shram.kiev.ua/games/cards/
  sections:
    nakladka: http://uk.shram.kiev.ua/games/cards/2_nakladka.shtml
    navalka: 2_navalka.shtml
    s-par: 2_durak_s_par.shtml
    polsky: 2_durak_polsky.shtml
    krugovoy: 2_durak_krugovoi.shtml
    nameless:
    dorozhny: 2_durak_dorozhny.shtml
    chukotsky: 2_durak_chukotsky.shtml
redudu-entry:
  kind: catalogue

vovakirdan:
  kind: program
  address: https://github.com/vovakirdan/durak
openfool:
  kind: program
  address: https://github.com/trolley813/OpenFool
nefeste:
  kind: program
  address: https://github.com/Nefeste/durak

fonvizin-brigadier:
  kind: literature
  address: http://ilibrary.ru/text/1643/index.html
  sections: {act-4: }
pushkin-onegin:
  kind: literature
  address: https://skaz-pushkina.ru/poetry/stihi.php?sid=831&st=56
  sections: {chapter-7: }
gogol-lost-letter:
  kind: literature
  sections: {end: }
gogol-two-ivans:
  kind: literature
  address: https://gogol-nv.ru/mirgorod/iv_iv/?curPos=11
  sections: {chapter-6: }
turgenev-bachelor:
  kind: literature
  address: http://az.lib.ru/t/turgenew_i_s/text_0290.shtml
  sections: {act-1: }
tolstoy-raid:
  kind: literature
  sections: {chapter-4: }
turgenev-gentry:
  kind: literature
  sections: {chapter-30: }
leskov-spendthrift:
  kind: literature
  address: https://rvb.ru/leskov/01text/vol_01/008.htm
  sections: {act-2: }
dostoevsky-idiot:
  kind: literature
  sections: {part-4: }
vovchok-sexton:
  kind: literature
  address: https://www.myslenedrevo.com.ua/ru/Lit/V/VovchokM/Prose/ZapiskiPrichetnika.html
  sections: {fragment-2: }
ostrovsky-wolves:
  kind: literature
  address: http://ilibrary.ru/text/1644/index.html
  sections: {act-2: }
afinogenov-mashenka:
  kind: literature
  address: https://ru.wikisource.org/wiki/Машенька_(Афиногенов)
  sections: {act-2: }

bonnet-2016:
  kind: other
  sections: {pages: }
tksy:
  kind: other
  address: https://tksy.ru/n2g3/kak-poyavilas-igra-v-duraka

rozaliev-1995:
  kind: unseen
prudent-player:
  kind: unseen
