# Where the glossary's words are used. A key is what follows glossary-term- in locales/<language>/glossary.ftl.

trump: article terms.2
own-trump: compilation 8.8
hidden-trump: pagat-podkidnoy severnyi
side: [rozaliev-1991 excerpt, pagat-podkidnoy whole]
discard: article terms.4
do-zavala: article burying
fool: article terms.1
draw: [rozaliev-1991 excerpt, pagat-podkidnoy whole]
epaulettes: article terms.3
fofan: compilation 5.4
redudak: compilation 8.12
list: compilation 1.1
sdatchik: compilation 7.2-3
snos: [compilation 7.7, compilation 10.4]
vykhozhennaya: compilation 1.3
kresti: compilation 10.12
chirva: compilation 10.18
reduda: compilation 8.5-6
pustyshka: compilation 8.2
black-maria: pagat-mustamaija whole
vejbit: pagat-dudak whole
supa: pagat-skitgubbe whole
horri: pagat-knorri whole
