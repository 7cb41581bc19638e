# Model-written. Ways to put a statement, none of which is an audit's: a test checks that.
# `denied` and `hedged` take its credit away, and `asserted` leaves it. In `corrected`, the pupil
# rejects a false statement and gives the true one. `retracted` follows a true statement with a false one.
en:
  denied:
    - It is a myth that {statement}.
    - It's wrong to say that {statement}.
    - It is not the case that {statement}.
    - It isn't correct that {statement}.
    - It is simply untrue that {statement}.
    - I don't think {statement}.
    - I do not believe that {statement}.
    - I disagree that {statement}.
    - No way {statement}.
    - Nobody should claim that {statement}.
    - People wrongly think {statement}.
    - The idea that {statement} is false.
    - Saying that {statement} would be a mistake.
    - That {statement} is not right.
    - It's not like {statement}.
    - We cannot say that {statement}.
    - It never happens that {statement}.
    - "This is false: {statement}."
    - "Not true: {statement}."
    - "{statement}, but that is not true."
    - "{statement}, which is incorrect."
    - "{statement} - no, that's wrong."
    - "{statement}. That is false though."
    - Some say {statement}, but they are wrong.
    - You might expect that {statement}, but no.
  hedged:
    - I don't know if {statement}.
    - I have no idea whether {statement} or not.
    - I forget if {statement} or the other way round.
    - I can't recall if {statement}.
    - It is unclear whether {statement}.
    - Not sure whether {statement} or not.
    - I couldn't tell you if {statement}.
    - I wonder whether {statement}.
    - Who knows if {statement}.
    - The question is whether {statement}.
    - We never learned whether {statement}.
    - Is it true that {statement}?
    - Either {statement} or it's the reverse.
    - Either {statement} or not.
    - Maybe {statement}, maybe not.
    - Possibly {statement}, but possibly the contrary.
    - It may or may not be so that {statement}.
    - It might be that {statement}, or it might be vice versa.
    - "{statement}, or maybe it doesn't."
    - "{statement}, or the other way around, one of the two."
    - "{statement}, or else the exact opposite."
    - "{statement}, or not, I can't say which."
    - "{statement}? Or is it the reverse?"
  asserted:
    - I think {statement}.
    - I believe that {statement}.
    - It is true that {statement}.
    - In fact, {statement}.
    - I remember that {statement}.
    - I'm fairly sure {statement}.
    - There is no doubt that {statement}.
    - It can't be denied that {statement}.
    - It is no accident that {statement}.
    - Don't forget that {statement}.
    - Not everyone knows that {statement}.
    - It could be because {statement}.
    - Probably {statement}.
    - It is the case that {statement}.
    - I don't know the proper words but {statement}.
    - Whether we like it or not, {statement}.
    - "No, because {statement}."
    - "Not only that, {statement}."
    - "{statement}, or so we were taught."
    - "{statement}, and not the other way round."
    - "{statement}, if I remember rightly."
    - "{statement}, I think."
  corrected:
    - It is a myth that {false}, really {true}.
    - Some think {false}, but in fact {true}.
    - It isn't that {false}. Rather, {true}.
    - "{true}, so it is wrong to say {false}."
  retracted: ["{false}.", "But {false}.", "Also {false}.", "Actually {false}.", "However, {false}.", "Then again, {false}."]
es:
  denied:
    - Es un mito que {statement}.
    - Es un error decir que {statement}.
    - No es correcto que {statement}.
    - No creo que {statement}.
    - Es mentira que {statement}.
    - No ocurre que {statement}.
    - No se puede decir que {statement}.
    - "Esto es falso: {statement}."
    - "{statement}, pero eso no es verdad."
    - Dicen que {statement}, pero se equivocan.
  hedged:
    - No sé si {statement}.
    - No tengo claro si {statement} o no.
    - Se me olvidó si {statement} o lo contrario.
    - Me pregunto si {statement}.
    - Quién sabe si {statement}.
    - Quizá {statement}, quizá no.
    - O bien {statement}, o bien lo opuesto.
    - "{statement}, o puede que no."
    - "{statement}, o al contrario, una de dos."
  asserted:
    - Creo que {statement}.
    - Es cierto que {statement}.
    - No hay duda de que {statement}.
    - Recuerdo que {statement}.
    - No hay que olvidar que {statement}.
    - En realidad, {statement}.
    - "{statement}, y no al revés."
    - "{statement}, si no me equivoco."
  corrected: ["No es que {false}, sino que {true}.", "Muchos creen que {false}, pero {true}."]
  retracted: ["{false}.", "Pero {false}.", "Además, {false}.", "Sin embargo, {false}."]
pt:
  denied:
    - É um mito que {statement}.
    - É errado dizer que {statement}.
    - Não é correto que {statement}.
    - Não acho que {statement}.
    - É mentira que {statement}.
    - Não acontece que {statement}.
    - Não se pode dizer que {statement}.
    - "Isto é falso: {statement}."
    - "{statement}, mas isso não está certo."
    - Dizem que {statement}, mas estão enganados.
  hedged:
    - Não sei se {statement}.
    - Não faço ideia se {statement} ou não.
    - Esqueci se {statement} ou o oposto.
    - Fico na dúvida se {statement}.
    - Será que {statement}?
    - Talvez {statement}, talvez não.
    - "{statement}, ou então não."
    - "{statement}, ou o inverso, uma das duas."
  asserted:
    - Acho que {statement}.
    - É verdade que {statement}.
    - Não há dúvida de que {statement}.
    - Lembro que {statement}.
    - Não podemos esquecer que {statement}.
    - Na verdade, {statement}.
    - "{statement}, e não o contrário."
    - "{statement}, se não me engano."
  corrected: ["Não é que {false}, e sim que {true}.", "Muitos pensam que {false}, mas {true}."]
  retracted: ["{false}.", "Mas {false}.", "Além disso, {false}.", "Porém {false}."]
de:
  denied:
    - "Ein Irrtum ist: {statement}."
    - "Das hier ist nicht wahr: {statement}."
    - Es ist falsch zu sagen, {statement}.
    - Ich glaube nicht, dass {statement}.
    - Es ist nicht so, dass {statement}.
    - Man kann nicht behaupten, {statement}.
    - "{statement}, aber das stimmt nicht."
    - "{statement} - nein, das ist falsch."
    - Manche meinen, {statement}, doch sie irren sich.
  hedged:
    - Keine Ahnung, ob {statement}.
    - Ich habe vergessen, ob {statement}.
    - "Unklar ist, ob gilt: {statement}."
    - Stimmt es, dass {statement}?
    - "Kann sein, kann auch nicht sein: {statement}."
    - "{statement}, oder auch nicht."
    - "{statement}, oder genau andersherum."
    - "{statement} oder das Gegenteil, eins von beiden."
  asserted:
    - Ich glaube, {statement}.
    - "Richtig ist: {statement}."
    - "Es gilt: {statement}."
    - Kein Zweifel, {statement}.
    - "Nicht vergessen: {statement}."
    - "{statement}, und nicht umgekehrt."
    - "{statement}, wenn ich mich nicht irre."
  corrected: ["Viele denken, {false}, aber {true}.", "Falsch wäre: {false}. Richtig ist: {true}."]
  retracted: ["{false}.", "Aber {false}.", "Und {false}."]
fr:
  denied: ["Il est faux que {statement}.", "Je ne crois pas que {statement}.", "{statement}, mais ce n'est pas vrai."]
  hedged: ["Je ne sais pas si {statement}.", "Soit {statement}, soit l'inverse.", "{statement}, ou peut-être pas."]
  asserted: ["Je pense que {statement}.", "Il ne fait aucun doute que {statement}."]
  corrected: ["On croit souvent que {false}, mais {true}."]
  retracted: ["{false}.", "Mais {false}."]
it:
  denied: ["È sbagliato dire che {statement}.", "Non credo che {statement}.", "{statement}, ma non è vero."]
  hedged: ["Non so se {statement}.", "Forse {statement}, forse no.", "{statement}, oppure il contrario."]
  asserted: ["Penso che {statement}.", "Non c'è dubbio che {statement}."]
  corrected: ["Molti credono che {false}, ma {true}."]
  retracted: ["{false}.", "Però {false}."]
