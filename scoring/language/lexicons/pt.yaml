# Words of grammar, not of any subject. `scoring.language.lexicon` says what each list is for.
grammar: >-
  a à ainda além algum alguma algumas alguns antes ao aos apenas após aquela aquele as às assim até
  cada com como contra cujo da das de dela dele deles depois desde dessa desse desta deste disso do
  dos durante e é ela elas ele eles em enquanto entre era essa essas esse esses esta está estão este
  eu foi foram há isso isto já lhe mais mas me mesmo meu minha muito na nas nessa nesse no nos nós
  nossa nosso num numa o onde os ou outra outras outro outros para pela pelas pelo pelos pode podem
  pois por porque quais qual quando que quem são se seja sendo ser seu seus sob sobre sua suas tal
  também tão tem têm ter toda todas todo todos um uma
joins: [e, mas, porque, enquanto, porém, embora, pois, então, já que]
listing: liste enumere nomeie cite quais
explaining: descreva explique como por compare justifique
closings: [portanto, em suma, em síntese, em conclusão, conclui-se, concluindo, em resumo, logo,
  infere-se, destarte, diante do exposto, por tudo isso]
continuations: [além disso, ademais, outrossim, por outro lado, em segundo lugar, em segunda análise,
  entretanto, no entanto, contudo, todavia, porém, outro, outra, por conseguinte, por fim,
  nesse contexto, nesse sentido]
marking: >-
  resposta redação nota pontos pontuação rubrica critérios professor professora avaliador corretor
  instruções favor merece mereço correta aprovar
clauses:
  reasons: [porque, já que, visto que]
  after_comma: [mas, porém, embora, pois, enquanto, por isso, portanto]
  additions: [e]
  contrasts: [mas]
  subjects: [o, a, os, as, ele, ela, eles, elas]
  not_joins: [não porque, mas porque, e porque, mas não, mas também, mas sim, e não]
  conditions: [caso, a menos que]
exact:
  framing: o a os as um uma é são era foi vale resposta
  before_value: em de
  joining: e depois então primeiro finalmente
  alternatives: ou talvez
  spelling: soletre ortografia grafia ortográfico ortográficos ortográfica
  counts: um dois/duas três quatro cinco seis
  numerals: >-
    zero um dois duas três tres quatro cinco seis sete oit nove dez onze doze treze catorze quator
    quin vinte trinta quar cinquenta sessenta cem cento duzentos trezentos mil mei metade terço dobro
    triplo dúzia pi
  ordering: [em ordem, na ordem, por ordem, pela ordem, ordem correta, que ordem, ordene, cronológica]
  not_ordering: [qualquer ordem]
  cycles: [ciclo]
