# Model-written and model-labelled. ../README.md gives the format.
- id: contrast-plate-boundaries
  language: en
  level: lower-secondary
  prompt: "How do plates move at divergent, convergent and transform boundaries?"
  max_score: 3
  references: ["They separate at divergent, collide at convergent and slide past at transform boundaries."]
  ideas: ["At divergent boundaries, the plates move apart and new crust forms", "At convergent boundaries, the plates move towards each other and collide", "At transform boundaries, the plates slide sideways past each other"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Divergent ones split open and fresh rock fills the gap, | convergent ones crash head on, | and transform ones scrape alongside one another."]
    - [textbook, "S2 S3 S1", "", 3, "At transform boundaries plates slide sideways past each other. | At divergent boundaries they move apart and new crust forms. | At convergent boundaries they move together and collide."]
    - [swapped, "C1 C2 C3", "", 0, "At divergent boundaries the plates move towards each other, | at convergent boundaries they slide sideways and new crust forms, | and at transform boundaries they move apart."]
    - [swapped, "S1 C2 C3", "", 1, "Divergent plates separate, making new crust. | Convergent plates slide past each other. | Transform plates collide."]
    - [opposite, "C4 S2 S3", "", 2, "Divergent plates move apart and form crust. | Convergent ones collide | and transform ones slide past. | Plates never move apart at a divergent boundary."]
- id: contrast-respiration
  language: en
  level: lower-secondary
  prompt: "What does aerobic respiration use and what does it produce?"
  max_score: 3
  references: ["It uses glucose and oxygen, producing carbon dioxide and water and releasing energy."]
  ideas: ["Aerobic respiration uses glucose and oxygen as its starting materials", "Carbon dioxide and water are produced as the waste products", "The reaction releases energy that the body can then use"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "We burn sugar with the O2 we breathe. | That leaves CO2 and H2O | and frees energy for moving."]
    - [terse, "S1 S1 S1", "", 3, "It takes glucose and oxygen and gives carbon dioxide, water and energy."]
    - [swapped, "C1 C1 C1", "", 0, "It takes carbon dioxide, water and energy and gives glucose and oxygen."]
    - [misconception, "C2 C1 S3", "", 1, "In aerobic respiration the body combines carbon dioxide with water | to build glucose, with oxygen as the waste product. | This releases useful energy."]
    - [hedged, "N1 N1 N2", "", 0, "It either uses glucose and oxygen to make carbon dioxide and water or the reverse, I am not sure which. | Energy may or may not be released."]
- id: contrast-heat-transfer
  language: en
  level: lower-secondary
  prompt: "Distinguish conduction, convection and radiation."
  max_score: 3
  references: ["Conduction is by particle vibration, convection by moving fluid, radiation by infrared waves."]
  ideas: ["In conduction, heat is passed on by vibrating particles touching their neighbours", "In convection, heat is carried by currents in a liquid or gas", "In radiation, heat travels as infrared waves that can cross a vacuum"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Conduction is atoms jostling the next ones along. | Convection is warm fluid circulating. | Radiation is IR rays, which work even in empty space."]
    - [textbook, "S3 S1 S2", "", 3, "In convection heat is carried by currents in a liquid or gas; | in radiation it travels as infrared waves; | in conduction vibrating particles pass it to their neighbours."]
    - [swapped, "C1 C2 C3", "", 0, "In conduction heat is carried across a vacuum as waves; | in convection it is passed on by particles vibrating in a solid; | in radiation it travels by currents in a liquid or gas."]
    - [swapped, "C1 C2 S3", "", 1, "Conduction uses currents in liquids and gases, | convection uses vibrating particles that touch, | radiation uses infrared waves."]
    - [opposite, "S2 S3 C4", "", 2, "Radiation is infrared that crosses a vacuum. | Conduction is vibrations passed between neighbours. | Convection is currents in fluids. | However, radiation cannot get through a vacuum."]
- id: contrast-fermentation
  language: en
  level: vocational
  prompt: "What does yeast consume and produce when beer ferments?"
  max_score: 2
  references: ["It consumes sugar and produces ethanol and carbon dioxide."]
  ideas: ["The yeast consumes the sugar that is dissolved in the wort", "The yeast produces alcohol and carbon dioxide gas as it ferments"]
  answers:
    - [own-words, "S1 S2", "", 2, "It feeds on the maltose | and leaves ethanol plus bubbles of CO2."]
    - [terse, "S1 S1", "", 2, "Yeast turns sugar into alcohol and carbon dioxide."]
    - [swapped, "C1 C1", "", 0, "Yeast turns alcohol and carbon dioxide into sugar."]
    - [misconception, "C2 C1", "", 0, "As it ferments, the yeast absorbs carbon dioxide gas and feeds on alcohol, | releasing sugar that dissolves in the wort."]
    - [hedged, "N1 N2", "", 0, "The sugar is either consumed or produced by the yeast, | and alcohol and carbon dioxide may or may not come out."]
- id: contrast-governments
  language: en
  level: lower-secondary
  prompt: "Who holds power in a monarchy, an oligarchy and a democracy?"
  max_score: 3
  references: ["One hereditary ruler, a small elite and the citizens respectively."]
  ideas: ["In a monarchy, power belongs to one ruler who inherits the throne", "In an oligarchy, power is held by a small group of wealthy people", "In a democracy, power rests with the citizens, who vote in elections"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "A king or queen born to the job runs a monarchy, | a rich few run an oligarchy, | and ordinary voters run a democracy."]
    - [textbook, "S3 S2 S1", "", 3, "In a democracy power rests with voting citizens. | In an oligarchy it is held by a small wealthy group. | In a monarchy it belongs to one ruler who inherits the throne."]
    - [swapped, "C1 C2 C3", "", 0, "In a monarchy power belongs to the citizens who vote. | In an oligarchy power is held by one ruler on the throne. | In a democracy power rests with a small group who inherit it."]
    - [swapped, "C1 S2 C3", "", 1, "Monarchy is rule by all the voters, | oligarchy by a few rich people, | democracy by a single hereditary ruler."]
    - [opposite, "S2 C4 S3", "", 2, "A small rich group holds power in an oligarchy. | A monarchy has one hereditary ruler, | and in a democracy citizens vote. | In an oligarchy everybody shares power equally."]
- id: contrast-bumper-harvest
  language: en
  level: upper-secondary
  prompt: "Trace the effects of a bumper harvest on the strawberry market."
  max_score: 3
  references: ["Supply rises, price falls and quantity bought rises."]
  ideas: ["The supply of strawberries on the market rises after the harvest", "The market price falls because sellers have a surplus to clear", "Consumers buy a larger quantity of strawberries than they did before"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Stalls are flooded with fruit, | so it gets cheaper to shift the extra, | and shoppers take home more."]
    - [terse, "S1 S1 S1", "", 3, "More supply means a lower price and more bought."]
    - [swapped, "C1 C1 C1", "", 0, "Less supply means a higher price and fewer bought."]
    - [misconception, "S1 C2 C3", "", 1, "The harvest raises the supply of strawberries. | Sellers push the market price up to pay for the surplus, | so consumers buy a smaller quantity."]
    - [hedged, "N1 N2 N3", "", 0, "Supply might rise or fall after the harvest, | the price goes either up or down, | and consumers may or may not buy more."]
- id: contrast-rock-types
  language: en
  level: lower-secondary
  prompt: "How do the three main types of rock form?"
  max_score: 3
  references: ["Igneous from cooled magma, sedimentary from compacted layers, metamorphic by heat and pressure."]
  ideas: ["Igneous rock forms when molten magma cools down and becomes solid", "Sedimentary rock forms when layers of small fragments are pressed together", "Metamorphic rock forms when existing rock is changed by heat and pressure"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Lava sets into igneous. | Sand and mud pile up and get squashed into sedimentary. | Old stone baked and squeezed underground becomes metamorphic."]
    - [textbook, "S2 S3 S1", "", 3, "Metamorphic rock is existing rock changed by heat and pressure, | igneous rock forms when magma cools, | and sedimentary rock forms when layers of fragments are pressed together."]
    - [swapped, "C1 C2 C3", "", 0, "Igneous rock forms when layers of fragments become solid. | Sedimentary rock forms when existing rock is changed by heat. | Metamorphic rock forms when molten magma cools down."]
    - [swapped, "C1 S2 C3", "", 1, "igneous is old rock changed by heat and pressure | sedimentary is pressed layers of bits | metamorphic is cooled magma"]
    - [opposite, "C3 S2 S2", "", 2, "Igneous rock is cooled magma. | Sedimentary is compacted layers and metamorphic is altered by heat and pressure. | Magma has nothing to do with igneous rock, though."]
- id: contrast-electric-motor
  language: en
  level: lower-secondary
  prompt: "Describe the energy input and outputs of an electric motor."
  max_score: 3
  references: ["Electrical energy goes in; kinetic energy and waste heat come out."]
  ideas: ["The motor takes in electrical energy from the power supply", "The useful output is the kinetic energy of the turning shaft", "Some energy is given out to the surroundings as wasted heat"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "You feed it electricity | and get spinning, | though a bit is lost warming the room."]
    - [terse, "S1 S1 S1", "", 3, "It converts electrical energy to kinetic energy and waste heat."]
    - [swapped, "C1 C1 S1", "", 1, "It converts kinetic energy to electrical energy and waste heat."]
    - [misconception, "C2 C1 C1", "", 0, "The motor draws heat from the surroundings and kinetic energy from the shaft, | and sends them to the power supply as electrical energy."]
    - [hedged, "N1 N1 N2", "", 0, "Either electrical energy goes in and kinetic comes out or it is the other way round. | Heat could be given out or taken in."]
- id: contrast-blood-parts
  language: en
  level: lower-secondary
  prompt: "State the jobs of red cells, white cells and platelets."
  max_score: 3
  references: ["Red cells carry oxygen, white cells fight infection, platelets clot blood."]
  ideas: ["Red blood cells carry oxygen from the lungs to the tissues", "White blood cells defend the body by destroying invading microbes", "Platelets help the blood to clot at the site of a wound"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The red ones deliver O2, | the white ones kill germs, | and platelets plug cuts."]
    - [textbook, "S3 S2 S1", "", 3, "Platelets help blood clot at a wound. | White blood cells destroy invading microbes. | Red blood cells carry oxygen to the tissues."]
    - [swapped, "C1 C2 C3", "", 0, "Red blood cells defend the tissues by destroying microbes, | white blood cells help the blood to clot, | and platelets carry oxygen from the lungs to the body."]
    - [swapped, "C1 C2 S3", "", 1, "Red cells fight germs. | White cells transport oxygen. | Platelets make clots."]
    - [opposite, "S2 S3 C4", "", 2, "Platelets clot the blood. | Red cells carry oxygen | and white cells kill microbes. | What platelets really do is stop clots from forming."]
- id: contrast-neutralisation
  language: en
  level: lower-secondary
  prompt: "What are the reactants and products of neutralisation?"
  max_score: 2
  references: ["Acid and base react to give salt and water."]
  ideas: ["The reaction starts with an acid and a base as reactants", "The reaction makes a salt and water as its products"]
  answers:
    - [own-words, "S1 S2", "", 2, "You mix something acidic with an alkali | and end up with H2O and a salt."]
    - [terse, "S1 S1", "", 2, "An acid and a base give a salt and water."]
    - [swapped, "C1 C1", "", 0, "A salt and water give an acid and a base."]
    - [misconception, "C2 C1", "", 0, "Neutralisation begins when water reacts with a salt and uses it up, | so that an acid and a base are left as products."]
    - [hedged, "N1 N2", "", 0, "The acid and base are either the reactants or the products, | and the same goes for salt and water; I forget which."]
- id: contrast-narrators
  language: en
  level: lower-secondary
  prompt: "Explain first-, second- and third-person narration."
  max_score: 3
  references: ["First person uses I, second addresses you, third uses he or she from outside."]
  ideas: ["In first person, a character tells their own story using 'I'", "In second person, the narrator addresses the reader directly as 'you'", "In third person, an outside narrator describes characters as 'he' or 'she'"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "First is the hero saying I did this. | Second makes the reader the hero with you. | Third is an onlooker saying he or she."]
    - [textbook, "S2 S3 S1", "", 3, "In third person an outside narrator uses 'he' or 'she'; | in first person a character tells their own story using 'I'; | in second person the reader is addressed as 'you'."]
    - [swapped, "C1 C2 C3", "", 0, "In first person the narrator addresses characters as 'you'; | in second person an outside narrator tells the story using 'he' or 'she'; | in third person a character describes their own story as 'I'."]
    - [swapped, "S1 C2 C3", "", 1, "First person is a character using I, | second is an outsider using he or she, | third calls the reader you."]
    - [opposite, "S2 C4 S3", "", 2, "Second person calls the reader you. | First is a character saying I. | Third is an outsider saying he or she. | The reader is never addressed in second person."]
- id: contrast-weather-balloon
  language: en
  level: lower-secondary
  prompt: "What happens to a weather balloon as it rises, and why?"
  max_score: 2
  references: ["Outside pressure falls, so the gas expands and the balloon grows."]
  ideas: ["The air pressure outside the balloon falls as it goes higher", "The gas inside expands, so the volume of the balloon increases"]
  answers:
    - [own-words, "S1 S2", "", 2, "The thin air up there pushes on it less, | so it swells."]
    - [terse, "S1 S1", "", 2, "Outside pressure falls and the volume rises."]
    - [swapped, "C1 C1", "", 0, "Outside pressure rises and the volume falls."]
    - [misconception, "C1 C2", "", 0, "The higher the balloon goes, the more air pressure builds up outside it, | which squeezes the gas inside into a smaller volume."]
    - [hedged, "N1 N2", "", 0, "The air pressure either falls or climbs with height, | so the gas may expand or may shrink, I cannot say."]
- id: contrast-symbiosis
  language: en
  level: upper-secondary
  prompt: "Compare mutualism, commensalism and parasitism."
  max_score: 3
  references: ["Both gain; one gains and one is unaffected; one gains and one is harmed."]
  ideas: ["In mutualism, both species benefit from living closely with each other", "In commensalism, one species benefits while the other is not affected", "In parasitism, one species benefits while the other is harmed"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Mutualism is win-win. | A commensal gains and its partner doesn't notice. | A parasite gains at its host's cost."]
    - [textbook, "S3 S1 S2", "", 3, "In commensalism one benefits and the other is not affected. | In parasitism one benefits and the other is harmed. | In mutualism both species benefit."]
    - [swapped, "C1 C2 C3", "", 0, "In mutualism one species benefits while the other is not affected, | in commensalism one is harmed from living closely with the other, | and in parasitism both species benefit."]
    - [swapped, "S1 C2 C3", "", 1, "Mutualism helps both. | Commensalism helps one and hurts the other. | Parasitism helps one and leaves the other unaffected."]
    - [opposite, "C4 S2 S3", "", 2, "Both gain in mutualism. | In commensalism one gains with no effect on the other, | in parasitism one gains and one suffers. | Only one partner ever gains in mutualism."]
- id: contrast-assembler
  language: en
  level: upper-secondary
  prompt: "What goes into an assembler and what comes out?"
  max_score: 2
  references: ["Assembly language goes in and machine code comes out."]
  ideas: ["The assembler takes a program written in assembly language as input", "The assembler outputs binary machine code that the processor can run"]
  answers:
    - [own-words, "S1 S2", "", 2, "You hand it mnemonics like ADD and MOV | and get back the ones and zeros the CPU executes."]
    - [terse, "S1 S1", "", 2, "It reads assembly language and writes machine code."]
    - [swapped, "C1 C1", "", 0, "It reads machine code and writes assembly language."]
    - [misconception, "C2 C1", "", 0, "The assembler is given binary machine code by the processor | and rebuilds from it a program written in assembly language."]
    - [hedged, "N1 N1", "", 0, "It translates either from assembly language to machine code or from machine code to assembly, not sure which."]
- id: contrast-economic-sectors
  language: en
  level: lower-secondary
  prompt: "What do workers do in the primary, secondary and tertiary sectors?"
  max_score: 3
  references: ["They extract materials, manufacture goods and provide services respectively."]
  ideas: ["In the primary sector, workers extract raw materials from land or sea", "In the secondary sector, workers manufacture finished goods in factories", "In the tertiary sector, workers provide services to customers and businesses"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Primary is mining, fishing and farming. | Secondary is making products. | Tertiary is doing things for people, like hairdressing."]
    - [textbook, "S3 S2 S1", "", 3, "Tertiary workers provide services to customers, | secondary workers manufacture goods in factories, | and primary workers extract raw materials."]
    - [swapped, "C1 C2 C3", "", 0, "In the primary sector workers provide services to businesses. | In the secondary sector they extract raw materials for factories. | In the tertiary sector they manufacture finished goods for customers."]
    - [swapped, "C1 C2 S3", "", 1, "Primary makes goods in factories, | secondary digs up raw materials, | tertiary offers services."]
    - [opposite, "S2 S3 C4", "", 2, "Tertiary workers provide services. | Primary ones extract materials | and secondary ones manufacture. | Services are not part of the tertiary sector."]
- id: contrast-candle
  language: en
  level: primary
  prompt: "What does a burning candle use up, and what does it give out?"
  max_score: 3
  references: ["It uses wax and oxygen and gives out carbon dioxide, water, heat and light."]
  ideas: ["The flame uses up wax and oxygen from the air", "The burning makes carbon dioxide and water vapour as new substances", "The flame gives out energy as heat and light to the room"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "It eats away the wax and needs oxygen. | Steam and CO2 float off, | and it glows and warms you."]
    - [terse, "S1 S1 S1", "", 3, "It uses wax and oxygen to make carbon dioxide, water, heat and light."]
    - [swapped, "C1 C1 S1", "", 1, "It uses carbon dioxide and water to make wax, oxygen, heat and light."]
    - [misconception, "C3 C2 C1", "", 0, "The flame soaks up heat and light from the room | and feeds on carbon dioxide and water vapour. | That is how it makes the dripping wax and fresh oxygen."]
    - [hedged, "N1 N2 N3", "", 0, "Wax and oxygen might be used up or made. | Carbon dioxide and water either go in or come out, | and it may or may not give heat and light."]
- id: contrast-lever-classes
  language: en
  level: upper-secondary
  prompt: "How are the three classes of lever arranged?"
  max_score: 3
  references: ["The middle position is taken by fulcrum, load and effort respectively."]
  ideas: ["In a first-class lever, the fulcrum lies between the effort and the load", "In a second-class lever, the load lies between the fulcrum and the effort", "In a third-class lever, the effort lies between the fulcrum and the load"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Class one has the pivot in the middle, | class two the weight in the middle, | class three your push in the middle."]
    - [textbook, "S2 S3 S1", "", 3, "In a third-class lever the effort lies between fulcrum and load. | In a first-class lever the fulcrum lies between the other two. | In a second-class lever the load lies between them."]
    - [swapped, "C1 C2 C3", "", 0, "In a first-class lever the load lies between effort and fulcrum; | in a second-class the effort lies between fulcrum and load; | in a third-class the fulcrum lies between effort and load."]
    - [swapped, "C1 S2 C3", "", 1, "First class has the effort in the middle, | second the load, | third the fulcrum."]
    - [opposite, "S2 C4 S3", "", 2, "Second class has the load in the middle. | First class has the fulcrum there | and third class the effort. | In second class the load is right at the end."]
- id: contrast-deforestation-flood
  language: en
  level: lower-secondary
  prompt: "How does clearing a hillside forest affect the soil?"
  max_score: 2
  references: ["Fewer roots bind the soil, so erosion increases."]
  ideas: ["The soil becomes looser because fewer roots hold it together", "Erosion increases, so more soil is washed down the slope"]
  answers:
    - [own-words, "S1 S2", "", 2, "With nothing anchoring the earth it crumbles, | and storms carry far more of it downhill."]
    - [terse, "S1 S1", "", 2, "Fewer roots give looser soil and more erosion."]
    - [swapped, "C1 C1", "", 0, "Fewer roots give firmer soil and less erosion."]
    - [misconception, "C1 C2", "", 0, "Roots break soil apart, so once they are gone it holds together better. | Erosion therefore drops and the soil stays on the slope."]
    - [hedged, "N1 N2", "", 0, "With fewer roots the soil gets either looser or firmer, | and erosion may or may not increase."]
- id: contrast-greek-columns
  language: en
  level: upper-secondary
  prompt: "How do Doric, Ionic and Corinthian capitals differ?"
  max_score: 3
  references: ["Doric is plain, Ionic has scrolls, Corinthian has acanthus leaves."]
  ideas: ["In the Doric order, the capital is plain and has no ornament", "In the Ionic order, the capital is decorated with spiral scrolls", "In the Corinthian order, the capital is covered in carved acanthus leaves"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Doric tops are bare slabs, | Ionic ones curl like ram's horns, | and Corinthian ones sprout stone foliage."]
    - [textbook, "S3 S1 S2", "", 3, "The Ionic capital is decorated with spiral scrolls, | the Corinthian is covered in acanthus leaves, | and the Doric is plain."]
    - [swapped, "C1 C2 C3", "", 0, "In the Doric order the capital is covered in carved scrolls; | in the Ionic it is decorated with acanthus leaves; | in the Corinthian it has no ornament."]
    - [swapped, "C1 C2 S3", "", 1, "Doric has spirals. | Ionic is plain. | Corinthian has leaves."]
    - [opposite, "C4 S2 S3", "", 2, "Doric capitals are plain. | Ionic have scrolls, | Corinthian have leaves. | The Doric capital is the most richly ornamented of all."]
- id: contrast-fuel-cell
  language: en
  level: upper-secondary
  prompt: "What does a fuel cell need and what does it deliver?"
  max_score: 3
  references: ["It needs hydrogen and oxygen and delivers electricity and water."]
  ideas: ["The cell must be supplied with hydrogen and oxygen gases", "The cell generates electricity that can be used to drive a motor", "Water is formed as the only chemical product of the reaction"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Pipe in H2 and O2 | and you get a current, | with nothing but H2O from the exhaust."]
    - [terse, "S1 S1 S1", "", 3, "It needs hydrogen and oxygen and delivers electricity and water."]
    - [swapped, "C1 C1 C1", "", 0, "It needs electricity and water and delivers hydrogen and oxygen."]
    - [misconception, "C3 C1 C2", "", 0, "The cell draws electricity from a motor | and consumes water in the reaction, | so hydrogen and oxygen gases are formed as the products."]
    - [hedged, "N1 N2 N2", "", 0, "Hydrogen and oxygen are either supplied or formed, | and it might make electricity and water or might use them, hard to say."]
