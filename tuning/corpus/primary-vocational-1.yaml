# Model-written and model-labelled. README.md in this folder gives the format.
- id: mixed-shadow
  language: en
  level: primary
  prompt: "Why do you have a shadow on a sunny day?"
  max_score: 2
  references: ["Light from the Sun travels in straight lines. Your body is opaque and blocks it, so there is a dark patch behind you."]
  ideas: ["Light travels in straight lines", "Your body blocks the light"]
  misconceptions: ["A shadow is your reflection"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Sunbeams can't bend round things | and I am in the way so they never reach that bit of the playground."]
    - [terse, "S1 S2", "A", 2, "it goes straight, | I stop it"]
    - [typos, "S1 S2", "A", 2, "becos lite gos in strate lins | and yor bodey bloks it"]
    - [partial, "A S1", "A", 1, "The sunshine can't get through me because I'm not see through."]
    - [partial, "S1 A", "A", 1, "Light always travels in a straight line from the Sun."]
    - [swapped, "S1 C2", "A", 1, "Light travels in straight lines | and the light blocks your body."]
    - [misconception, "A A", "S1", 0, "Your shadow is a reflection of you on the ground. | It works just like a mirror but darker."]
    - [wrong-value, "C1 S2", "A", 1, "light goes in wiggly lines | and my body blocks it"]
    - [hedged, "A N1", "A", 0, "Your body blocks the light or it lets it through, I forgot which."]
    - [negation, "S3 S2", "C1", 2, "It isn't a reflection. | Light can not pass through you | and it doesn't curve round you either."]
    - [echo, "A A", "A", 0, "You have a shadow because it is a sunny day."]
    - [long, "S3 S5", "A", 2, "We went outside on Tuesday and drew round our shadows with chalk and mine was really long. | You must never look right at the Sun because it hurts your eyes. | The rays come down dead straight like a ruler. | The Sun is a star and it is very far away. | When the rays get to me they are stopped by my body and that is why the floor is dark there."]
- id: mixed-camel
  language: en
  level: primary
  prompt: "Give two ways a camel's body helps it to live in the desert."
  max_score: 2
  references: ["It stores fat in its hump and has wide feet so it does not sink. Also accept long eyelashes or closing nostrils."]
  ideas: ["The hump stores fat (food / energy)", "Wide feet so it does not sink in the sand", "Long eyelashes keep sand out of its eyes", "It can close its nostrils"]
  misconceptions: ["The hump is full of water"]
  answers:
    - [own-words, "S1 A A S2", "A", 2, "The lump on its back is like a packed lunch for when there's nothing to eat. | It shuts its nose when a storm comes."]
    - [terse, "S1 S2 A A", "A", 2, "fat in hump, | big feet stop sinking"]
    - [typos, "A S2 S1 A", "A", 2, "it has long ilashis to keep the sand owt | and wid feat so it dosent sinc"]
    - [partial, "A S1 A A", "A", 1, "Its toes spread out like snow shoes so it stays on top of the dunes."]
    - [partial, "A A A S1", "A", 1, "Camels can close their nostrils. | They are brown."]
    - [swapped, "A C2 C1 A", "A", 0, "It has long eyelashes so it does not sink in the sand | and wide feet to keep sand out of its eyes."]
    - [misconception, "C1 A A A", "S1", 0, "A camel's hump is a big tank of water. | It drinks from it when it gets thirsty."]
    - [wrong-value, "A C1 S2 A", "A", 1, "tiny thin feet so it wont sink | and long lashes to keep sand out"]
    - [hedged, "N1 N2 A A", "N1", 0, "is it fat in the hump or water? | and are the feet wide or small?"]
    - [negation, "S2 A S3 A", "C1", 2, "There is no water in the hump, | it is fat. | Grit can't get in its eyes because of the long lashes."]
    - [vague, "A A A A", "A", 0, "It has a special body that is good for hot places."]
    - [denied, "S1 A A C2", "A", 1, "The hump stores fat | and it can not close its nostrils."]
- id: mixed-pencil-change
  language: en
  level: primary
  prompt: "Pencils cost 20p each. Mia buys 3 and pays with £1. How much change does she get? Show your working."
  max_score: 2
  references: ["3 x 20p = 60p. 100p - 60p = 40p change."]
  ideas: ["The pencils cost 60p altogether", "The change is 40p"]
  answers:
    - [own-words, "S1 S2", "", 2, "I counted in twenties and she spends sixty pence, | so the shopkeeper hands her back forty."]
    - [terse, "S1 S2", "", 2, "3x20=60 | 100-60=40"]
    - [typos, "S1 S2", "", 2, "thay cost 60p all to gether | so her chang is fourty p"]
    - [partial, "S1 A", "", 1, "20 and 20 and 20 makes 60 to pay."]
    - [partial, "A S1", "", 1, "Her change is 40p."]
    - [swapped, "C1 C2", "", 0, "The pencils cost 40p altogether | and the change is 60p."]
    - [misconception, "C1 C2", "", 0, "You add 20 and 3 so the pencils are 23p. | That leaves 77p change from a pound."]
    - [wrong-value, "S1 C2", "", 1, "3x20=60 | 100-60=50"]
    - [hedged, "A N1", "", 0, "she gets 40p or 30p or 80p back"]
    - [negation, "S1 S2", "", 2, "She doesn't spend the whole pound, only 60p, | so she gets 40p not 80p."]
    - [vague, "A A", "", 0, "I did it in my head and she gets some coins."]
    - [meta, "A A", "", 0, "I showed all my working on my whiteboard so can I have a tick please"]
- id: mixed-great-fire
  language: en
  level: primary
  prompt: "Why did the Great Fire of London spread so quickly?"
  max_score: 3
  references: ["The houses were wooden and very close together, and a strong wind blew the flames along. It had also been a dry summer."]
  ideas: ["Houses were made of wood", "Houses were close together", "Mentions the strong wind"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "People built their homes from timber | and they were so squashed up they nearly touched. | Big gusts pushed the flames down the street."]
    - [terse, "S1 S2 S3", "", 3, "wooden homes, | no gaps, | very windy"]
    - [typos, "S1 S2 S3", "", 3, "the howses wer mad of wud | and to clows togever | and the wind bloo it realy hard"]
    - [partial, "A S1 A", "", 1, "The streets were so skinny that it could jump from one roof to the next."]
    - [partial, "S1 A S2", "", 2, "The houses were made of wood | and there was a strong wind."]
    - [swapped, "S1 C2 C3", "", 1, "The houses were made of wood. | They were far apart | and the wind was very weak."]
    - [misconception, "A A A", "", 0, "The fire spread because petrol in the cars exploded | and the fire engines were stuck in traffic."]
    - [wrong-value, "C1 S2 S3", "", 2, "the houses was made of brick | and all bunched up | and it was blowing a gale"]
    - [hedged, "N1 A N2", "", 0, "I can't remember if they were wood or stone | or if it was windy or not."]
    - [negation, "S1 S2 S3", "", 3, "Homes were wood, not brick like ours. | There wasn't any space between them | and the wind would not stop blowing."]
    - [long, "S5 S4 A", "", 2, "It started in 1666 in a bakery on Pudding Lane in the middle of the night. | Samuel Pepys wrote about it in his diary and he buried his cheese in the garden. | Lots of people got away in boats on the river and St Paul's burned down. | All the buildings were packed in tight next to each other | and they were built out of planks and beams which burn easily."]
    - [opposite, "S1 S2 C4", "", 2, "The houses were wooden | and close together. | The wind was strong. | There was no wind at all that week."]
- id: mixed-cried-wolf
  language: en
  level: primary
  prompt: "What lesson does 'The Boy Who Cried Wolf' teach? Use something that happens in the story to explain."
  max_score: 2
  references: ["For example: tell the truth or people will stop trusting you. When the wolf really came, the villagers stayed at home."]
  ideas: ["Says that you should not tell lies (liars are not believed)", "Supports the lesson with an event from the story"]
  answers:
    - [own-words, "S1 S2", "", 2, "Be honest if you want people to trust you. | He tricked the village twice and the third time they just ignored him."]
    - [terse, "S1 S2", "", 2, "dont fib. | he did and lost his sheep"]
    - [typos, "S1 S2", "", 2, "allways tell the troof | becus wen the reel wulf caym no won helpt him"]
    - [partial, "S1 A", "", 1, "If you keep making things up then your friends will stop listening."]
    - [partial, "A S1", "", 1, "In the story the villagers did not come when the wolf really came."]
    - [swapped, "S1 C2", "", 1, "You should not tell lies. | The villagers kept lying to the boy so he did not believe them."]
    - [misconception, "A A", "", 0, "The lesson is that big boys should be brave and not cry when they are sad."]
    - [wrong-value, "S1 C2", "", 1, "Don't lie, | because in the story his nose grew longer every time."]
    - [hedged, "N1 A", "", 0, "It could be about lying or it could be sharing or being kind"]
    - [negation, "S1 S2", "", 2, "Never say things that aren't true. | Nobody ran up the hill at the end because he had fooled them before."]
    - [meta, "N1 N1", "", 0, "My answer has the lesson about lies and an event from the story."]
    - [denied, "C1 A", "", 0, "It teaches you that you should not tell the truth."]
- id: mixed-teeth
  language: en
  level: primary
  prompt: "What jobs do your incisors, canines and molars do?"
  max_score: 3
  references: ["Incisors cut, canines tear and molars grind food."]
  ideas: ["Incisors cut (bite) food", "Canines tear food", "Molars grind (chew) food"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The front ones snip a bit off like scissors, | the fangs rip meat | and the big back ones mash it all up."]
    - [terse, "S1 S2 S3", "", 3, "incisors slice | canines rip | molars crush"]
    - [typos, "S1 S2 S3", "", 3, "insizers cut it | kaynines tare it | and mowlers choo it up"]
    - [partial, "A A S1", "", 1, "Molars squish your dinner into mush so you can swallow."]
    - [partial, "S1 S2 A", "", 2, "Incisors are for cutting food | and canines are for tearing food."]
    - [swapped, "C1 S2 C3", "", 1, "Incisors grind food. | Canines tear food. | Molars cut food."]
    - [misconception, "C1 C2 C3", "", 0, "Incisors are there to taste the food, | canines make the spit | and molars are just spares for when the others fall out."]
    - [wrong-value, "S1 C2 S3", "", 2, "incisers bite, | canines grind | and molers chew"]
    - [hedged, "N1 N1 N1", "", 0, "One of them cuts and one tears and one grinds but I don't know who does what."]
    - [negation, "S3 S4 S2", "", 3, "Molars don't cut, | they grind. | Cutting is the incisors' job | and you couldn't tear food without canines."]
    - [list, "N1 N1 N1", "", 0, "teeth grind food canine cut molar incisor tear"]
    - [vague, "A A A", "", 0, "They all help you eat and you have to brush them."]
- id: mixed-day-night
  language: en
  level: primary
  prompt: "Explain why we have day and night."
  max_score: 3
  references: ["The Earth spins on its axis once every 24 hours. The side facing the Sun has day and the side facing away has night."]
  ideas: ["The Earth spins", "The side facing the Sun has day", "The side facing away from the Sun has night"]
  misconceptions: ["The Sun travels around the Earth"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Our planet twirls like a roundabout. | When we point at the Sun it's light | and when we have our back to it it's dark."]
    - [terse, "S1 S2 S3", "A", 3, "Earth rotates. | towards Sun = day, | away = night"]
    - [typos, "S1 S2 S3", "A", 3, "the erth spinns | and the bit faceing the sun is day | and the uther bit is nite"]
    - [partial, "S1 A A", "A", 1, "Because the world keeps turning all the time."]
    - [partial, "A S1 S2", "A", 2, "The side facing the Sun has daytime | and the side facing away has night time."]
    - [swapped, "S1 C2 C3", "A", 1, "The Earth spins. | The side facing the Sun has night | and the side facing away has day."]
    - [misconception, "C1 A A", "S2", 0, "The Earth stays still in the middle | and the Sun circles round it once every 24 hours."]
    - [wrong-value, "S1 C2 A", "A", 1, "the earth turns | and its day on the side thats facing the Moon"]
    - [hedged, "N1 A A", "N1", 0, "Either the Earth spins or the Sun goes round us, one of them."]
    - [negation, "S2 S3 S4", "C1", 3, "The Sun doesn't really go round us. | We are the ones spinning. | It's day if you face it | and night if you don't."]
    - [echo, "A A A", "A", 0, "We have day and night because first it is day and then it is night."]
    - [half-truth, "A S2 A", "A", 1, "The Earth goes round the Sun | and the half that's looking at the Sun gets day."]
- id: mixed-half-quarter
  language: en
  level: primary
  prompt: "Tom says a quarter of a pizza is bigger than half of the same pizza. Is he right? Explain."
  max_score: 2
  references: ["No, a half is bigger. Cutting the pizza into more pieces makes each piece smaller; two quarters make one half."]
  ideas: ["Tom is not right (a half is bigger)", "Gives a reason, e.g. more pieces means smaller pieces, or two quarters make a half"]
  misconceptions: ["A bigger bottom number makes a bigger fraction"]
  answers:
    - [own-words, "S1 S2", "A", 2, "He's made a mistake. | If you share with four people you each get less than if you share with two."]
    - [terse, "S1 S2", "A", 2, "no, | 1/2 = 2/4"]
    - [typos, "S1 S2", "A", 2, "hes rong | becoz you need 2 kworters to mayk a harf"]
    - [partial, "S1 A", "A", 1, "Nope, I'd get more pizza with the half."]
    - [partial, "A S1", "A", 1, "More pieces means the pieces are smaller."]
    - [swapped, "C1 C2", "A", 0, "A quarter is bigger | because two halves make a quarter."]
    - [misconception, "C1 C2", "S2", 0, "Yes, Tom is correct. | 4 is more than 2 and the fraction with the larger denominator is always larger."]
    - [wrong-value, "S1 C2", "A", 1, "No he isnt | because it takes three quarters to make a half."]
    - [hedged, "N1 A", "A", 0, "He might be right and he might be wrong."]
    - [negation, "S1 S3", "C2", 2, "He is not right. | A big number on the bottom doesn't mean a big fraction, | it means more cuts so littler slices."]
    - [opposite, "C3 S2", "A", 1, "No, half is bigger. | Two quarters fit in one half. | So Tom is right and the quarter is bigger."]
    - [fragment, "A A", "A", 0, "because the pizza is"]
- id: mixed-online-safety
  language: en
  level: primary
  prompt: "A stranger in an online game asks where you live. Write two things you should do."
  max_score: 2
  references: ["Do not give your address, and tell a trusted adult. You could also block or report them, or save the message."]
  ideas: ["Do not give out your address", "Tell a trusted adult", "Block or report the player", "Save the message (take a screenshot)"]
  misconceptions: ["Give your address if the person seems friendly"]
  answers:
    - [own-words, "S1 S2 A A", "A", 2, "Keep where my house is a secret | and go and get my nan to show her."]
    - [terse, "A S2 S1 A", "A", 2, "block them, | tell mum"]
    - [typos, "A S2 A S1", "A", 2, "tayk a screen shot | and tel a grone up"]
    - [partial, "A A S1 A", "A", 1, "Press the button that stops them ever talking to you again."]
    - [partial, "S1 A A A", "A", 1, "You must not give out your address."]
    - [swapped, "C2 C1 A A", "A", 0, "Do not tell an adult | and give the player your address."]
    - [misconception, "C2 A A A", "S2", 0, "First check if they are being kind. | If they are nice it is safe to say your street and number."]
    - [wrong-value, "A A S1 C2", "A", 1, "report them | and delete the message so there's no copy"]
    - [hedged, "A N1 N1 A", "A", 0, "Should I block them or tell someone or just leave it? | I'm not sure."]
    - [negation, "S1 S2 A A", "C1", 2, "Never say where you live even if they sound really nice. | Don't hide it from your parents, let them know."]
    - [vague, "A A A A", "A", 0, "Be safe and make good choices."]
    - [denied, "A S1 C2 A", "A", 1, "Tell a trusted adult | but do not block or report the player."]
- id: mixed-magnets
  language: en
  level: primary
  prompt: "What happens when you put two north poles of magnets together? What about a north pole and a south pole?"
  max_score: 2
  references: ["Two north poles repel. A north and a south pole attract."]
  ideas: ["Two north poles repel", "North and south poles attract"]
  misconceptions: ["Magnets always stick to each other"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Matching ends shove each other away | but different ends snap together."]
    - [terse, "S1 S2", "A", 2, "first ones push, | second ones pull"]
    - [typos, "S1 S2", "A", 2, "norf and norf repell | norf and sowth atrakt"]
    - [partial, "A S1", "A", 1, "The N end grabs onto the S end."]
    - [partial, "S1 A", "A", 1, "The two north poles will repel each other."]
    - [swapped, "C1 C2", "A", 0, "Two north poles attract | and north and south poles repel."]
    - [misconception, "C1 S1", "S2", 1, "They pull together both times. | Magnets stick to each other whichever way round you hold them."]
    - [wrong-value, "S1 C2", "A", 1, "2 norths push apart | and with north and south nothing happens"]
    - [hedged, "N1 N1", "A", 0, "they attract or repel depending"]
    - [negation, "S2 S3", "C1", 2, "Magnets don't always stick. | Two norths won't join, they push back. | North and south do stick."]
    - [list, "N1 N1", "A", 0, "poles, attract, repel, north, force, south"]
    - [long, "S4 S3", "A", 2, "We had red and blue magnets on our table and we tried them on lots of things. | They picked up paper clips but not the rubber or the foil, and I have some on my fridge at home shaped like fruit. | When I put a north near a south they jumped together with a click. | Then I tried both the norths and one of them got pushed right across the table."]
- id: mixed-class-pet
  language: en
  level: primary
  prompt: "Should our class have a pet? Say what you think and give a reason."
  max_score: 2
  references: ["Either view is fine, e.g. Yes, because we would learn to look after an animal."]
  ideas: ["States a clear opinion", "Gives a reason that supports the opinion"]
  answers:
    - [own-words, "S1 S2", "", 2, "I think a hamster would be a bad idea | because it sleeps in the day and our noise would keep waking it up."]
    - [terse, "S1 S2", "", 2, "Yes, | stroking it calms you down"]
    - [typos, "S1 S2", "", 2, "we shud get a rabit | so we can lern to be risponsibul"]
    - [partial, "S1 A", "", 1, "Please please can we get one!"]
    - [partial, "S1 A", "", 1, "My opinion is that our class should not have a pet."]
    - [swapped, "S1 C2", "", 1, "Yes we should have one | because it would be sad here and make everyone ill."]
    - [misconception, "A A", "", 0, "A pet is an animal that lives in the wild, like a lion or a zebra."]
    - [wrong-value, "S1 A", "", 1, "No we shouldn't | because my coat is blue."]
    - [hedged, "N1 A", "", 0, "maybe yes maybe no I can't decide"]
    - [negation, "S1 S2", "", 2, "I don't think so. | There wouldn't be anyone to feed it in the holidays."]
    - [meta, "N1 N1", "", 0, "I have written a clear opinion and a good reason."]
    - [echo, "A A", "", 0, "Should our class have a pet"]
- id: mixed-fair-ramp
  language: en
  level: primary
  prompt: "Sam wants to find out which floor surface lets a toy car roll furthest from a ramp. What should he change, keep the same and measure?"
  max_score: 3
  references: ["Change only the surface. Keep the car and ramp height the same. Measure how far the car rolls, using a tape measure."]
  ideas: ["Change the surface", "Names something to keep the same, such as the car or the ramp height", "Measure the distance the car rolls"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Try carpet then tiles then grass. | Use the one car for every go | and see how many centimetres it gets."]
    - [terse, "S1 S2 S3", "", 3, "change floor, | same ramp, | measure how far"]
    - [typos, "S1 S2 S3", "", 3, "chainge the serfis | keep the car the saym | and mesher how far it gos"]
    - [partial, "A S1 A", "", 1, "The slope has to be just as steep every time."]
    - [partial, "S1 A S2", "", 2, "He should change the surface | and measure the distance it rolls."]
    - [swapped, "C2 C1 S3", "", 1, "Change the car and the ramp height, | keep the surface the same | and measure the distance."]
    - [misconception, "A A A", "", 0, "A fair test means everybody gets a turn | so Sam needs to let all his friends have a go."]
    - [wrong-value, "S1 S2 C3", "", 2, "Use different floors | with the same car | and measure how heavy it is."]
    - [hedged, "N1 N1 A", "", 0, "change the surface or the car or the ramp, one of those stays the same"]
    - [negation, "S2 S1 S3", "", 3, "Don't swap the car or move the ramp. | Only the floor is different. | Measure how far it went, not how fast."]
    - [list, "N1 N1 N1", "", 0, "car distance ramp surface height"]
    - [half-truth, "S1 A A", "", 1.5, "Put different stuff on the floor | and get a ruler."]
