### The bibliography. Each work has a short name for citations, `.entry` (what it is), `.seen` (how we saw it),
### and `.at-…` for each named section.

seen-whole =
    Read whole, in a saved copy.
    A section is named where its subject plainly covers the point; otherwise the page is cited as a whole.
seen-later-edition = The passage was read in an electronic text of a later edition.
seen-program = A program is no rule book: we cite one only for what we saw nowhere else.

work-compilation = The compilation
    .entry =
        Ten old games in Russian, unsigned, with the headings lost. It shares rare idioms, the compass seats and the
        numbering of variants with N. Yu. Rozaliev's book of 1991, so he is the likely author; but we found no
        passage of it there, and his book of 1995 is as good a candidate. Its sections are not in book order.
    .seen =
        Read whole, in a copy whose address is not known. The numbers are ours: §1 to §10 count the sections of that
        copy, and each item of a list or line of an example counts as a paragraph.

work-article = The wiki article
    .entry = «Дурак (карточная игра)», an unsigned Russian wiki article on the modern game.
    .seen =
        Read whole, in a copy whose address is not known. We count paragraphs under each heading, and each item of a
        list as one.
    .at-opening = the opening
    .at-rules = «Правила»
    .at-terms = «Перечень понятий»
    .at-extra-rules = «Дополнительные правила игры»
    .at-throw-in = «Подкидной»
    .at-burying = «До завала»
    .at-transfer = «Переводной»
    .at-packs = «Несколько колод»
    .at-endless = «Бесконечная игра»
    .at-jokers = «Игра с джокерами»
    .at-tactics = «Что здесь есть»

work-mudak-entry = The Mudak entry
    .entry = «Мудак (Говнюк)», an unsigned Russian catalogue entry. It reads like a garbled retelling of Shithead.
    .seen =
        Read whole, in a copy whose address is not known. After a few lines of facts it has two long paragraphs, so
        we count their sentences, leaving out the headings.
    .at-head = the lines at its head
    .at-rules = «Правила игры»
    .at-note = «Примечание»

work-pagat-podkidnoy = Pagat on Throw-in Durak
    .entry = John McLeod's page on Throw-in Durak, largely from Alexey Lobashev.
    .seen = { seen-whole }
    .at-deal = the deal
    .at-attack = the attack
    .at-drawing = drawing
    .at-endgame = the endgame
    .at-result = the result
    .at-variations = variations
    .at-severnyi = Northern Durak

work-pagat-perevodnoy = Pagat on Transfer Durak
    .entry = John McLeod's page on Transfer Durak, largely from Alexey Lobashev.
    .seen = { seen-whole }
    .at-play = the play
    .at-pass = passing the attack on

work-pagat-prostoy = Pagat on Simple Durak
    .entry = John McLeod's page on Simple Durak, largely from Alexey Lobashev.
    .seen = { seen-whole }

work-pagat-svoi-kozyri = Pagat on Own Trumps
    .entry = John McLeod's page on Own Trumps, largely from Alexey Lobashev.
    .seen = { seen-whole }
    .at-play = the play
    .at-endgame = the endgame
    .at-besikovich = Besicovitch's game

work-pagat-shithead = Pagat on Shithead
    .entry = John McLeod's page on Shithead.
    .seen = Read only in part.

work-pagat-panjpar = Pagat on Panjpar
    .entry = John McLeod's page on Panjpar. It credits Kamel Sidiqi.
    .seen = { seen-whole }

work-pagat-mustamaija = Pagat on Mustamaija
    .entry =
        John McLeod's page on Mustamaija. It credits Ruurik Holm, and Pekka Ranta's Marjapussissa Porvooseen (1993)
        in Anthony Smith's translation.
    .seen = { seen-whole }

work-pagat-kryt-navalivat = Pagat on Kryt-navalivat
    .entry = John McLeod's page on Kryt-navalivat. It credits Alexey Lobashev.
    .seen = { seen-whole }

work-pagat-dudak = Pagat on Dudák
    .entry =
        John McLeod's page on Dudák. It credits Oficiální pravidla karetních her by Tomáš Svoboda and others;
        Richard Heli, Jaroslav Mikovec, Alexey Lobashev and Zbyněk Hartmann.
    .seen = { seen-whole }

work-pagat-stortok = Pagat on Stortok
    .entry =
        John McLeod's page on Stortok. It credits K. J. Lindskog's Ny och fullständig svensk spelbok (1847), L. T.
        Öberg's Nyaste Spelbok (1858), both found by Sten Helmfrid, and Anthony Smith.
    .seen = { seen-whole }

work-pagat-skitgubbe = Pagat on Skitgubbe
    .entry =
        John McLeod's page on Skitgubbe. It credits Werner and Sandgren's Kortoxen (1975), David Parlett, Dan
        Glimne, Cristian Seres, and Sten Helmfrid in Kartofilen (2021).
    .seen = { seen-whole }

work-pagat-knorri = Pagat on Knorri
    .entry =
        John McLeod's page on Knorri. It credits Korttipelikirja, edited by Ilmo Kurki-Suonio (1962); Cristian
        Seres, Olli Salmi and Mikko Saari.
    .seen = { seen-whole }

work-pagat-paskahousu = Pagat on Paskahousu
    .entry = John McLeod's page on Paskahousu. It credits Anthony Smith, Kuromiya Kimihiko and Markku Jaatinen.
    .seen = { seen-whole }

work-pagat-pan = Pagat on Pan
    .entry = John McLeod's page on Pan. It credits Alexey Lobashev, Marek Nowakowski and Wojciech Wylon.
    .seen = { seen-whole }

work-pagat-vandtia = Pagat on Vändtia
    .entry = John McLeod's page on Vändtia. It credits Dan Glimne, Bengt Green and Johanna Kristoffersen.
    .seen = { seen-whole }

work-pagat = Pagat
    .entry = John McLeod's site of card-game rules: its pages on the games in which cards are beaten.
    .seen = We cite it in this way where we did not record which of its pages says a thing.

work-rozaliev-1991 = Rozaliev 1991
    .entry = N. Yu. Rozaliev, «Карточные игры России» (Card Games of Russia), Moscow, 1991.
    .seen = We read only the opening of one page of an online copy.
    .at-excerpt = the page that we read

work-wikipedia = Wikipedia
    .entry = The article “Durak” in the English Wikipedia.
    .seen = We used its table of variants, which is almost wholly unreferenced.
    .at-variants = the table of variants

work-shram = The shram.kiev.ua catalogue
    .entry =
        A catalogue of card games. It mostly follows the compilation closely, so it is evidence for the lost
        headings but does not confirm the rules independently. Its Navalka, though, is a different description, with
        an open form and a closed five-card one.
    .seen = Read only in translated mirrors; of «Дурак дорожный» and «Дурак чукотский», only the openings.
    .at-nakladka = «Накладка»
    .at-navalka = «Навалка»
    .at-s-par = «Дураки с пар»
    .at-polsky = «Дурак польский»
    .at-krugovoy = «Дурак круговой»
    .at-nameless = «Дурак без названия»
    .at-dorozhny = «Дурак дорожный»
    .at-chukotsky = «Дурак чукотский»

work-redudu-entry = The Redudu entry
    .entry =
        An entry on «Редуду» in the style of the shram.kiev.ua catalogue. In it the common stock is drawn first.
    .seen = Seen in one copy, in a program's comment. We did not record its address.

work-vovakirdan = vovakirdan/durak
    .entry =
        A Durak program. It has no transfer in the first bout, a new deal on five cards of a suit, and no ace as the
        turned card.
    .seen = { seen-program }

work-openfool = OpenFool
    .entry = A Durak program. It has the pack of 32, teams, and transfers.
    .seen = { seen-program }

work-nefeste = Nefeste/durak
    .entry = A Durak program. It lets players throw in at any time.
    .seen = { seen-program }

work-fonvizin-brigadier = Fonvizin, The Brigadier
    .entry = Fonvizin, «Бригадир», written in 1765–69 and printed in 1786.
    .seen = { seen-later-edition }
    .at-act-4 = act 4, scene 4

work-pushkin-onegin = Pushkin, Eugene Onegin
    .entry = Pushkin, «Евгений Онегин», chapter 7, 1830.
    .seen = { seen-later-edition }
    .at-chapter-7 = chapter 7, stanza XVIII

work-gogol-lost-letter = Gogol, The Lost Letter
    .entry = Gogol, «Пропавшая грамота», 1831.
    .seen = { seen-later-edition }
    .at-end = near the end

work-gogol-two-ivans = Gogol, the tale of the two Ivans
    .entry = Gogol's tale of how Ivan Ivanovich quarrelled with Ivan Nikiforovich, 1834.
    .seen = { seen-later-edition }
    .at-chapter-6 = chapter VI

work-turgenev-bachelor = Turgenev, The Bachelor
    .entry = Turgenev, «Холостяк», 1849.
    .seen = { seen-later-edition }
    .at-act-1 = act 1

work-tolstoy-raid = Tolstoy, The Raid
    .entry = Tolstoy, «Набег», 1853. In the complete works, vol. 3, 1935, the passage is on p. 24.
    .seen = { seen-later-edition }
    .at-chapter-4 = chapter IV

work-turgenev-gentry = Turgenev, Home of the Gentry
    .entry = Turgenev, «Дворянское гнездо», 1859.
    .seen = { seen-later-edition }
    .at-chapter-30 = chapter XXX

work-leskov-spendthrift = Leskov, The Spendthrift
    .entry = Leskov, «Расточитель», 1867.
    .seen = { seen-later-edition }
    .at-act-2 = act 2, scene 2

work-dostoevsky-idiot = Dostoevsky, The Idiot
    .entry = Dostoevsky, «Идиот», 1868–69.
    .seen = { seen-later-edition }
    .at-part-4 = part 4, chapters V and XI

work-vovchok-sexton = Marko Vovchok, A Sexton's Notes
    .entry = Marko Vovchok, «Записки причетника», 1869–70.
    .seen = { seen-later-edition }
    .at-fragment-2 = second fragment, chapters 3–4

work-ostrovsky-wolves = Ostrovsky, Wolves and Sheep
    .entry = Ostrovsky, «Волки и овцы», 1875.
    .seen = { seen-later-edition }
    .at-act-2 = act 2, scene 1

work-afinogenov-mashenka = Afinogenov, Mashenka
    .entry = Afinogenov, «Машенька», written in 1940 and printed in 1941.
    .seen = { seen-later-edition }
    .at-act-2 = act 2, «Сцена четвёртая»

work-bonnet-2016 = Bonnet 2016
    .entry = É. Bonnet, “The Complexity of Playing Durak”, IJCAI 2016, pp. 109–115.
    .seen = We cite its main result only, and did not record how much of it was read.
    .at-pages = pp. 109–115

work-tksy = A popular account at tksy.ru
    .entry = One of the popular accounts of where Durak came from.
    .seen = We cite it only for naming a manual of the 1790s, and could not check that.

work-rozaliev-1995 = Rozaliev 1995
    .entry =
        N. Yu. Rozaliev, «Правила архаичных игр. Правила простых игр», Moscow, 1995. The compilation may come from
        it.
    .seen = Not seen.

work-prudent-player = «Расчётистый карточный игрок»
    .entry = A manual of the 1790s, which popular accounts name in the history of Durak.
    .seen = Not seen.
