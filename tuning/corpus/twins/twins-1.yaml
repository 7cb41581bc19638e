# Model-written and model-labelled. ../README.md gives the format.
contrast-plate-boundaries:
  - ["Plates pull apart at divergent boundaries, making new crust.", "Plates don't pull apart at divergent boundaries, making no new crust.", "Plates pull apart at convergent boundaries, making new crust."]
  - ["At a convergent boundary the plates crash into each other.", "At a convergent boundary the plates never crash into each other.", "At a convergent boundary the plates drift away from each other."]
  - ["At transform boundaries the plates slide past each other.", "At transform boundaries the plates do not slide past each other.", "At divergent boundaries the plates slide past each other."]
contrast-respiration:
  - ["Aerobic respiration uses glucose and oxygen.", "Aerobic respiration uses neither glucose nor oxygen.", "Aerobic respiration produces glucose and oxygen."]
  - ["It gives off carbon dioxside and water as waist.", "It doesnt give off carbon dioxside and water as waist.", "It gives off glucose and oxygen as waist."]
  - ["The body gets energy out of the reaction.", "The body gets no energy out of the reaction.", "The reaction gets energy out of the body."]
contrast-heat-transfer:
  - ["In conduction, shaking particles pass heat to the ones they touch.", "In conduction, shaking particles cannot pass heat to the ones they touch.", "In radiation, shaking particles pass heat to the ones they touch."]
  - ["Convection carries heat by currents in liquids and gases.", "Convection does not carry heat by currents in liquids and gases.", "Convection carries heat by currents in solids."]
  - ["Radiation is infrared waves, which don't need particles to travel.", "Radiation is infrared waves, which need particles to travel.", "Conduction is infrared waves, which need only empty space to travel."]
contrast-fermentation:
  - ["The yeast eats up the sugar in the wort.", "The yeast never eats up the sugar in the wort.", "The yeast eats up the alcohol in the wort."]
  - ["Yeast produces alcohol and carbon dioxide while it ferments.", "Yeast produces no alcohol or carbon dioxide while it ferments.", "Yeast consumes alcohol and carbon dioxide while it ferments."]
contrast-governments:
  - ["A monarchy is run by one king or queen born into the job.", "A monarchy isn't run by one king or queen born into the job.", "A democracy is run by one king or queen born into the job."]
  - ["oligarchy = a few rich people hold power", "oligarchy = a few rich people hold no power", "oligarchy = lots of poor people hold power"]
  - ["In a democracy the citizens hold power by voting.", "In a democracy the citizens do not hold power by voting.", "In an oligarchy the citizens hold power by voting."]
contrast-bumper-harvest:
  - ["There are more strawberries for sale after the harvest.", "There aren't more strawberries for sale after the harvest.", "There are fewer strawberries for sale after the harvest."]
  - ["The price falls because sellers have a surplus.", "The price does not fall because sellers have a surplus.", "The price rises because sellers have a surplus."]
  - ["Shoppers end up buying more strawberries than before.", "Shoppers don't end up buying more strawberries than before.", "Shoppers end up buying fewer strawberries than before."]
contrast-rock-types:
  - ["Igneous rock forms when magma cools and hardens.", "Igneous rock never forms when magma cools and hardens.", "Sedimentary rock forms when magma cools and hardens."]
  - ["Sedimentry rock is made from layers of little bits squashed togeather.", "Sedimentry rock isnt made from layers of little bits squashed togeather.", "Ignious rock is made from layers of little bits squashed togeather."]
  - ["Heat and pressure turn old rock into metamorphic rock.", "Heat and pressure can't turn old rock into metamorphic rock.", "Heat and pressure turn old rock into sedimentary rock."]
contrast-electric-motor:
  - ["The motor takes electrical energy from the power supply.", "The motor takes no electrical energy from the power supply.", "The power supply takes electrical energy from the motor."]
  - ["The useful energy you get out is the shaft's movement.", "The useful energy you get out is not the shaft's movement.", "The wasted energy you get out is the shaft's movement."]
  - ["Some energy isn't useful and escapes as heat.", "No energy is wasted or escapes as heat.", "Some energy is useful and enters as heat."]
contrast-blood-parts:
  - ["Red cells take oxygen from the lungs to the tissues.", "Red cells don't take oxygen from the lungs to the tissues.", "Red cells take oxygen from the tissues to the lungs."]
  - ["White cells kill germs that get into you.", "White cells fail to kill germs that get into you.", "Platelets kill germs that get into you."]
  - ["Platelets clot a cut so it doesn't keep bleeding.", "Platelets don't clot a cut so it keeps bleeding.", "White cells clot a cut so it stops bleeding."]
contrast-neutralisation:
  - ["You start off with an acid and a base.", "You don't start off with an acid and a base.", "You end up with an acid and a base."]
  - ["The products are a salt and water.", "The products are not a salt and water.", "The reactants are a salt and water."]
contrast-narrators:
  - ["In first person a character tells their own story with 'I'.", "In first person a character never tells their own story with 'I'.", "In third person a character tells their own story with 'I'."]
  - ["Second person talks straight to the reader, calling them 'you'.", "Second person doesn't talk straight to the reader, calling them 'you'.", "First person talks straight to the reader, calling them 'you'."]
  - ["A third-person narrator isn't in the story and says 'he' or 'she'.", "A third-person narrator is in the story and never says 'he' or 'she'.", "A second-person narrator is outside the story and says 'he' or 'she'."]
contrast-weather-balloon:
  - ["higher up = outside air pressure drops", "higher up = outside air pressure doesn't drop", "higher up = outside air pressure climbs"]
  - ["The gas inside spreads out and the balloon gets bigger.", "The gas inside can't spread out and the balloon gets no bigger.", "The gas inside squashes up and the balloon gets smaller."]
contrast-symbiosis:
  - ["In mutualism both species get something good out of it.", "In mutualism neither species gets something good out of it.", "In parasitism both species get something good out of it."]
  - ["In commensalism one species benefits and the other is not affected.", "In commensalism one species benefits and the other is affected.", "In commensalism one species benefits and the other is harmed."]
  - ["A parasite gains while its host gets hurt.", "A parasite gains while its host never gets hurt.", "A host gains while its parasite gets hurt."]
contrast-assembler:
  - ["The assembler takes assembly language as its input.", "The assembler cannot take assembly language as its input.", "The assembler takes machine code as its input."]
  - ["Binery machine code comes out of the asembler.", "No binery machine code comes out of the asembler.", "Binery machine code goes into the asembler."]
contrast-economic-sectors:
  - ["Primary workers dig up or catch raw materials.", "Primary workers don't dig up or catch raw materials.", "Tertiary workers dig up or catch raw materials."]
  - ["Secondary sector workers manufacture goods in factories.", "Secondary sector workers manufacture no goods in factories.", "Primary sector workers manufacture goods in factories."]
  - ["Tertiary workers provide services, not goods.", "Tertiary workers provide goods, not services.", "Secondary workers provide services rather than goods."]
contrast-candle:
  - ["The flame burns up wax and oxygen.", "The flame burns up neither wax nor oxygen.", "The flame gives out wax and oxygen."]
  - ["Burning makes carbon dioxide and water vapour.", "Burning does not make carbon dioxide and water vapour.", "Burning uses carbon dioxide and water vapour."]
  - ["The candle sends heat and light into the room.", "The candle sends no heat or light into the room.", "The room sends heat and light into the candle."]
contrast-lever-classes:
  - ["A first-class lever has the pivot in the middle.", "A first-class lever never has the pivot in the middle.", "A first-class lever has the load in the middle."]
  - ["In second-class levers the load is between the fulcrum and the effort.", "In second-class levers the load isn't between the fulcrum and the effort.", "In second-class levers the effort is between the fulcrum and the load."]
  - ["3rd class = effort sits in the middle", "3rd class = effort does not sit in the middle", "1st class = effort sits in the middle"]
contrast-deforestation-flood:
  - ["Roots no longer hold the soil together, so it is loose.", "Roots hold the soil together, so it is not loose.", "More roots hold the soil together, so it is firm."]
  - ["More soil gets washed down the hill.", "Hardly any soil gets washed down the hill.", "Less soil gets washed down the hill."]
contrast-greek-columns:
  - ["Doric capitals don't have any decoration on them.", "Doric capitals do have decoration on them.", "Doric capitals have lots of decoration on them."]
  - ["Ionic ones have curly scroles at the top.", "Ionic ones dont have curly scroles at the top.", "Doric ones have curly scroles at the top."]
  - ["The Corinthian capital is covered in acanthus leaves.", "The Corinthian capital is not covered in acanthus leaves.", "The Ionic capital is covered in acanthus leaves."]
contrast-fuel-cell:
  - ["A fuel cell can't work without hydrogen and oxygen going in.", "A fuel cell can work without hydrogen and oxygen going in.", "A fuel cell works with hydrogen and oxygen coming out."]
  - ["The cell makes electricity to run a motor.", "The cell makes no electricity to run a motor.", "A motor makes electricity to run the cell."]
  - ["Water is the only chemical product.", "Water is not the only chemical product.", "Hydrogen is the only chemical product."]
contrast-states-of-matter:
  - ["Particles in a solid vibrate but can't leave their places.", "Particles in a solid vibrate but can leave their places.", "Particles in a gas vibrate but stay in their places."]
  - ["In a liquid the particles stay close but slide past each other.", "In a liquid the particles stay close but cannot slide past each other.", "In a solid the particles stay close but slide past each other."]
  - ["Gas particles are really spread out and zoom around.", "Gas particles aren't really spread out and don't zoom around.", "Gas particles are really packed together and crawl around."]
contrast-adrenaline:
  - ["Adrenalin makes your hart beat faster.", "Adrenalin dosent make your hart beat faster.", "Adrenalin makes your hart beat slower."]
  - ["Adrenaline slows digestion by sending less blood to the gut.", "Adrenaline does not slow digestion by sending less blood to the gut.", "Adrenaline speeds digestion by sending more blood to the gut."]
contrast-market-structures:
  - ["A monopoly has no rivals selling in its market.", "A monopoly has rivals selling in its market.", "A monopoly has many rivals selling in its market."]
  - ["In an oligopoly a few large firms dominate.", "In an oligopoly a few large firms do not dominate.", "In perfect competition a few large firms dominate."]
  - ["In perfect competition lots of little firms have to take the going price.", "In perfect competition lots of little firms never have to take the going price.", "In an oligopoly lots of little firms have to take the going price."]
contrast-soap-making:
  - ["You begin by heating fat with a strong alkali.", "You begin by heating fat without a strong alkali.", "You begin by heating fat with a strong acid."]
  - ["Soap and glycerol are produced by the process.", "Soap and glycerol are not produced by the process.", "Soap and glycerol are consumed by the process."]
contrast-freud:
  - ["The id won't wait to get what it wants.", "The id will wait to get what it wants.", "The id is happy to wait to get what it wants."]
  - ["The ego balances our demands against reality.", "The ego doesn't balance our demands against reality.", "The id balances our demands against reality."]
  - ["The superego is the conscience we pick up from our parents.", "The superego isn't the conscience we pick up from our parents.", "The ego is the conscience we pick up from our parents."]
contrast-lower-gear:
  - ["lower gear = wheels get more torque", "lower gear = wheels get no more torque", "lower gear = wheels get less torque"]
  - ["The wheels go round slower in the lower gear.", "The wheels don't go round slower in the lower gear.", "The wheels go round slower in the higher gear."]
contrast-cooking-methods:
  - ["In poaching the food is submerged in simmering liquid.", "In poaching the food is never submerged in simmering liquid.", "In steaming the food is submerged in simmering liquid."]
  - ["Steamed food cooks in the vapour and doesn't touch the water.", "Steamed food doesn't cook in the vapour and touches the water.", "Poached food cooks in the vapour and stays above the water."]
  - ["Roasting uses dry heat in the uvven.", "Roasting dosnt use dry heat in the uvven.", "Steaming uses dry heat in the uvven."]
contrast-colonial-trade:
  - ["Lancashire bought raw cotton from plantations abroad.", "Lancashire bought no raw cotton from plantations abroad.", "Plantations abroad bought raw cotton from Lancashire."]
  - ["Lancashire exported finished cloth all over the world.", "Lancashire never exported finished cloth all over the world.", "Lancashire exported raw cotton all over the world."]
contrast-subatomic:
  - ["Protons are positive and sit in the nucleus.", "Protons aren't positive and sit in the nucleus.", "Electrons are positive and sit in the nucleus."]
  - ["Neutrons are in the nucleus and are not charged.", "Neutrons are in the nucleus and are charged.", "Neutrons are in the nucleus and are positively charged."]
  - ["electrons = negative, go round the nucleus in shells", "electrons = not negative, go round the nucleus in shells", "protons = negative, go round the nucleus in shells"]
contrast-ice-albedo:
  - ["Dark sea reflects less sunlight than white ice.", "Dark sea doesn't reflect less sunlight than white ice.", "White ice reflects less sunlight than dark sea."]
  - ["The sea soaks up more energy and warms.", "The sea soaks up no more energy and never warms.", "The sea soaks up less energy and cools."]
  - ["The temperature change makes even more ice melt.", "The temperature change fails to make more ice melt.", "The temperature change makes even more ice form."]
contrast-rhetoric:
  - ["Ethos wins people over by making the speaker seem trustworthy.", "Ethos doesn't win people over by making the speaker seem trustworthy.", "Pathos wins people over by making the speaker seem trustworthy."]
  - ["Pathos plays on the audiances feelings.", "Pathos never plays on the audiances feelings.", "Logos plays on the audiances feelings."]
  - ["Logos persuades with logic and evidence.", "Logos persuades without logic and evidence.", "Ethos persuades with logic and evidence."]
contrast-compost:
  - ["Decomposers feed on dead plants and animals.", "Decomposers do not feed on dead plants and animals.", "Dead plants and animals feed on decomposers."]
  - ["They put nutrients back into the soil for plants.", "They put no nutrients back into the soil for plants.", "They take nutrients out of the soil, away from plants."]
contrast-memory-stages:
  - ["Encoding changes new information into a form the brain can hold.", "Encoding changes new information into a form the brain cannot hold.", "Retrieval changes new information into a form the brain can hold."]
  - ["Storage is hanging on to information over time.", "Storage is not hanging on to information over time.", "Encoding is hanging on to information over time."]
  - ["retrieval = getting a memory back when needed", "retrieval = failing to get a memory back when needed", "storage = getting a memory back when needed"]
contrast-sun-fusion:
  - ["The Sun uses up hydrogen as its fuel.", "The Sun no longer uses up hydrogen as its fuel.", "The Sun uses up helium as its fuel."]
  - ["Helium nuclei are formed in the reaction.", "No helium nuclei are formed in the reaction.", "Hydrogen nuclei are formed in the reaction."]
  - ["A bit of mass gets turned into energy.", "None of the mass gets turned into energy.", "A bit of energy gets turned into mass."]
contrast-sprain-strain:
  - ["A sprain is a stretched or torn ligament.", "A sprain isn't a stretched or torn ligament.", "A sprain is a stretched or torn muscle."]
  - ["A strain is when you pull a mussle to far.", "A strain is not when you pull a mussle to far.", "A fracture is when you pull a mussle to far."]
  - ["With a fracture the bone has cracked or snapped.", "With a fracture the bone hasn't cracked or snapped.", "With a sprain the bone has cracked or snapped."]
contrast-recession:
  - ["Firms don't need as many workers, so more people are out of work.", "Firms need as many workers, so no more people are out of work.", "Firms need extra workers, so fewer people are out of work."]
  - ["Tax revenue falls as people earn and spend less.", "Tax revenue does not fall as people earn and spend less.", "Tax revenue rises as people earn and spend less."]
  - ["The government has to pay out more in benefits.", "The government never has to pay out more in benefits.", "The government has to pay out less in benefits."]
contrast-triangle-types:
  - ["An equilateral triangle has three sides the same length.", "An equilateral triangle doesn't have three sides the same length.", "A scalene triangle has three sides the same length."]
  - ["isosceles = two sides match", "isosceles = no two sides match", "isosceles = zero sides match"]
  - ["A scalene triangle has no equal sides.", "A scalene triangle has equal sides.", "A scalene triangle has two equal sides."]
contrast-bee-flower:
  - ["The flower gives the bee nectar to drink.", "The flower gives the bee no nectar to drink.", "The bee gives the flower nectar to drink."]
  - ["The bee takes its pollen over to other flowers.", "The bee won't take its pollen over to other flowers.", "The bee takes its nectar over to other flowers."]
contrast-belief-in-god:
  - ["Monotheists think there is just one god.", "Monotheists don't think there is just one god.", "Polytheists think there is just one god."]
  - ["Polytheists beleive in lots of diffrent gods.", "Polytheists dont beleive in lots of diffrent gods.", "Monotheists beleive in lots of diffrent gods."]
  - ["Atheists do not believe that a god exists.", "Atheists do believe that a god exists.", "Atheists firmly believe that a god exists."]
contrast-camera-aperture:
  - ["More light gets in, so the photo comes out brighter.", "No more light gets in, so the photo comes out no brighter.", "Less light gets in, so the photo comes out darker."]
  - ["The background won't be as sharp because depth of field shrinks.", "The background will be as sharp because depth of field doesn't shrink.", "The background will be sharper because depth of field grows."]
contrast-instrument-families:
  - ["String instruments make sound by being bowed or plucked.", "String instruments make sound without being bowed or plucked.", "Brass instruments make sound by being bowed or plucked."]
  - ["For brass you buzz your lips into the mouthpiece.", "For brass you never buzz your lips into the mouthpiece.", "For percussion you buzz your lips into the mouthpiece."]
  - ["You bang or shake percussion instruments to get a sound.", "You can't bang or shake percussion instruments to get a sound.", "You bang or shake brass instruments to get a sound."]
contrast-cracking:
  - ["Long hydrocarbons go in and get split up by heat.", "Long hydrocarbons go in and don't get split up by heat.", "Short hydrocarbons go in and get joined up by heat."]
  - ["Cracking produces shorter alkanes and alkenes.", "Cracking cannot produce shorter alkanes and alkenes.", "Cracking produces longer alkanes and alkenes."]
contrast-dietas-es:
  - ["Los herbívoros comen plantas y no comen carne.", "Los herbívoros no comen plantas y comen carne.", "Los carnívoros comen plantas y evitan la carne."]
  - ["Los carnívoros se alimentan de otros animales.", "Los carnívoros nunca se alimentan de otros animales.", "Los herbívoros se alimentan de otros animales."]
  - ["omnívoros = comen plantas y animales", "omnívoros = no comen plantas ni animales", "herbívoros = comen plantas y animales"]
contrast-yogur-es:
  - ["Las bacterias se comen el azúcar de la leche.", "Las bacterias no se comen el azúcar de la leche.", "Las bacterias fabrican el azúcar de la leche."]
  - ["Las bacterias producen ácido láctico al fermentar.", "Las bacterias no producen ácido láctico al fermentar.", "Las bacterias producen lactosa al fermentar."]
  - ["El pH de la leche ba bajando poco a poco.", "El pH de la leche no ba bajando poco a poco.", "El pH de la leche ba subiendo poco a poco."]
contrast-generos-es:
  - ["En la lírica el poeta dice lo que siente.", "En la lírica el poeta jamás dice lo que siente.", "En la narrativa el poeta dice lo que siente."]
  - ["En la narrativa hay un narrador que cuenta la historia.", "En la narrativa no hay un narrador que cuente la historia.", "En la lírica hay un narrador que cuenta la historia."]
  - ["El drama son diálogos escritos para actuarlos en un teatro.", "El drama no son diálogos escritos para actuarlos en un teatro.", "La narrativa son diálogos escritos para actuarlos en un teatro."]
contrast-envejecimiento-es:
  - ["Ya no nacen tantos niños como antes.", "Nacen tantos niños como antes.", "Ya nacen más niños que antes."]
  - ["La gente vive más años gracias a la medicina.", "La gente no vive más años gracias a la medicina.", "La gente vive menos años gracias a la medicina."]
contrast-enlaces-es:
  - ["En el iónico un átomo le pasa electrones a otro.", "En el iónico ningún átomo le pasa electrones a otro.", "En el covalente un átomo le pasa electrones a otro."]
  - ["En el enlace covalente los átomos comparten electrones.", "En el enlace covalente los átomos no comparten electrones.", "En el enlace iónico los átomos comparten electrones."]
  - ["En el metálico los electrones no están fijos en ningún átomo de la red.", "En el metálico los electrones están fijos en un átomo de la red.", "En el metálico los electrones están atados a cada átomo de la red."]
contrast-escaner-es:
  - ["Al escáner le metes una hoja de papel impresa.", "Al escáner nunca le metes una hoja de papel impresa.", "Al escáner le metes una imagen digital."]
  - ["El escáner envía una imagen digital al ordenador.", "El escáner no envía una imagen digital al ordenador.", "El ordenador envía una imagen digital al escáner."]
contrast-cambios-estado-es:
  - ["En la fusión se pasa de sólido a líquido.", "En la fusión no se pasa de sólido a líquido.", "En la fusión se pasa de líquido a sólido."]
  - ["En la solidificasion un liquido se buelve solido.", "En la solidificasion un liquido nunca se buelve solido.", "En la sublimasion un liquido se buelve solido."]
  - ["Al sublimarse, un sólido se hace gas sin pasar por líquido.", "Al sublimarse, un sólido se hace gas pasando por líquido.", "Al fundirse, un sólido se hace gas directamente."]
contrast-poderes-pt:
  - ["O Legislativo cria e vota as leis.", "O Legislativo não cria nem vota as leis.", "O Judiciário cria e vota as leis."]
  - ["O Executivo administra o país e põe as leis em prática.", "O Executivo não administra o país nem põe as leis em prática.", "O Legislativo administra o país e põe as leis em prática."]
  - ["O Judiciário decide quem tem razão segundo a lei.", "O Judiciário nunca decide quem tem razão segundo a lei.", "O Executivo decide quem tem razão segundo a lei."]
contrast-zinco-acido-pt:
  - ["O zinco e o ácido são gastos na reação.", "O zinco e o ácido não são gastos na reação.", "O zinco e o ácido são formados na reação."]
  - ["produtos = formam-se sal + gás hidrogênio", "produtos = não se formam sal + gás hidrogênio", "produtos = formam-se zinco + ácido"]
contrast-figuras-pt:
  - ["A hipérbole exagera uma ideia para dar ênfase.", "A hipérbole jamais exagera uma ideia para dar ênfase.", "O eufemismo exagera uma ideia para dar ênfase."]
  - ["O eufemismo faz uma coisa ruim não soar tão pesada.", "O eufemismo faz uma coisa ruim soar tão pesada quanto é.", "A hipérbole faz uma coisa ruim soar menos pesada."]
  - ["Na personificação os objetos agem como gente.", "Na personificação os objetos não agem como gente.", "Na personificação a gente age como objetos."]
contrast-cadeia-alimentar-pt:
  - ["As capivaras aumentam porque não são mais caçadas.", "As capivaras não aumentam porque ainda são caçadas.", "As capivaras diminuem porque são mais caçadas."]
  - ["O capim diminue porque é mais comido.", "O capim nao diminue porque nao é mais comido.", "O capim almenta porque é menos comido."]
contrast-camadas-terra-pt:
  - ["A crosta é a casca fininha onde a gente mora.", "A crosta não é a casca fininha onde a gente mora.", "O manto é a casca fininha onde a gente mora."]
  - ["O manto é rocha quente que flui devagar na camada intermediária.", "O manto é rocha quente que nunca flui na camada intermediária.", "A crosta é rocha quente que flui devagar na camada intermediária."]
  - ["O núcleo fica no centro e tem ferro e níquel.", "O núcleo fica no centro e não tem ferro nem níquel.", "O manto fica no centro e tem ferro e níquel."]
contrast-branquias-pt:
  - ["O peixe pega oxigênio da água pelas guelras.", "O peixe não consegue pegar oxigênio da água pelas guelras.", "O peixe pega gás carbônico da água pelas guelras."]
  - ["O peixe libera gás carbônico na água.", "O peixe não libera gás carbônico na água.", "O peixe libera oxigênio na água."]
contrast-wortarten-de:
  - ["Nomen bezeichnen Lebewesen und Dinge.", "Nomen bezeichnen keine Lebewesen und Dinge.", "Verben bezeichnen Lebewesen und Dinge."]
  - ["Verben zeigen, was einer gerade macht.", "Verben zeigen nicht, was einer gerade macht.", "Adjektive zeigen, was einer gerade macht."]
  - ["Adjektive sagen, wie etwas ist.", "Adjektive sagen nie, wie etwas ist.", "Nomen sagen, wie etwas ist."]
contrast-dynamo-de:
  - ["Der Dynamo bekommt Bewegungsenergie vom Rad.", "Der Dynamo bekommt keine Bewegungsenergie vom Rad.", "Das Rad bekommt Bewegungsenergie vom Dynamo."]
  - ["Der Dinamo lifert Strom an die Lampe.", "Der Dinamo lifert keinen Strom an die Lampe.", "Die Lampe lifert Strom an den Dinamo."]
contrast-staende-de:
  - ["Der Klerus betete für das Seelenheil der Menschen.", "Der Klerus betete nicht für das Seelenheil der Menschen.", "Der Adel betete für das Seelenheil der Menschen."]
  - ["Die Adligen zogen in den Krieg, um das Land zu verteidigen.", "Die Adligen zogen niemals in den Krieg, um das Land zu verteidigen.", "Die Geistlichen zogen in den Krieg, um das Land zu verteidigen."]
  - ["Die Bauern ernährten mit ihrer Feldarbeit den Adel und den Klerus.", "Die Bauern ernährten mit ihrer Feldarbeit weder den Adel noch den Klerus.", "Der Adel ernährte mit seiner Feldarbeit die Bauern und den Klerus."]
contrast-inflation-de:
  - ["Inflation = Preise steigen allgemein", "Inflation = Preise steigen allgemein nicht", "Inflation = Preise sinken allgemein"]
  - ["Das Geld ist nicht mehr so viel wert wie vorher.", "Das Geld ist so viel wert wie vorher.", "Das Geld ist viel mehr wert als vorher."]
contrast-naehrstoffe-de:
  - ["Kohlenhydrate liefern dem Körper schnell Energie.", "Kohlenhydrate liefern dem Körper kaum Energie.", "Ballaststoffe liefern dem Körper schnell Energie."]
  - ["Ohne Eiweiß kann der Körper keine Muskeln aufbauen.", "Ohne Eiweiß kann der Körper Muskeln aufbauen.", "Aus Ballaststoffen kann der Körper Muskeln aufbauen."]
  - ["Ballaststoffe bringen den Darm in Schwung.", "Ballaststoffe bringen den Darm nicht in Schwung.", "Ballaststoffe bringen den Darm zum Stillstand."]
coffee-frost:
  - ["The supply curve for coffee shifts left.", "The supply curve for coffee does not shift left.", "The demand curve for coffee shifts left."]
  - ["Coffee gets dearer all over the world.", "Coffee gets no dearer all over the world.", "Coffee gets cheaper all over the world."]
  - ["People don't buy and sell as much coffee as before.", "People buy and sell as much coffee as before.", "People buy and sell more coffee than before."]
cinema-elasticity:
  - ["The PED works out as -2.", "The PED doesn't work out as -2.", "The PED works out as -0.5."]
  - ["Demand for the tickets is price elastic.", "Demand for the tickets is not price elastic.", "Demand for the tickets is price inelastic."]
  - ["The cinema takes less money overall.", "The cinema won't take less money overall.", "The cinema takes more money overall."]
rent-ceiling:
  - ["cheaper rent = more people want flats", "cheaper rent = no more people want flats", "cheaper rent = fewer people want flats"]
  - ["Landlords put fewer homes up for rent.", "Landlords don't put fewer homes up for rent.", "Landlords put more homes up for rent."]
  - ["The rent cannot rise to clear the market.", "The rent can rise to clear the market.", "The rent quickly rises to clear the market."]
weaker-pound:
  - ["UK exports become cheaper for buyers in Europe.", "UK exports do not become cheaper for buyers in Europe.", "UK exports become dearer for buyers in Europe."]
  - ["Stuff we buy from abroad costs more.", "Stuff we buy from abroad costs no more.", "Stuff we buy from abroad costs less."]
  - ["Inflashun in the UK will probly go up.", "Inflashun in the UK will probly not go up.", "Inflashun in the UK will probly go down."]
street-lighting-public-good:
  - ["You can't stop people who haven't paid from using the light.", "You can stop people who haven't paid from using the light.", "You can easily limit the light to people who have paid."]
  - ["One person using the light doesn't leave less for others.", "One person using the light does leave less for others.", "One person using the light leaves less for others."]
  - ["People would free ride, so firms would lose money.", "People wouldn't free ride, so firms wouldn't lose money.", "People would pay up, so firms would make money."]
economies-of-scale-two:
  - ["Big firms get a discount for buying loads at once.", "Big firms get no discount for buying loads at once.", "Big firms get a surcharge for buying loads at once."]
  - ["Large firms can borrow more cheaply than small firms.", "Large firms cannot borrow more cheaply than small firms.", "Small firms can borrow more cheaply than large firms."]
  - ["A big company can afford expert managers for each area.", "A big company can never afford expert managers for each area.", "Only a small company can afford expert managers for each area."]
  - ["big firm = uses larger, more efficient machines", "big firm = can't use larger, more efficient machines", "big firm = uses smaller, less efficient machines"]
  - ["Their advertising cost is spread over more units.", "Their advertising cost isn't spread over more units.", "Their advertising cost is spread over fewer units."]
eggs-in-one-basket:
  - ["She means you shouldn't put all your money in one investment.", "She means you should put all your money in one investment.", "She means you should keep all your money in a single investment."]
  - ["That way you won't lose everything if one goes wrong.", "That way you will lose everything if one goes wrong.", "That way you lose more if one goes wrong."]
needs-and-wants:
  - ["A need is something you can't live without.", "A need is something you can live without.", "A want is something you must have to live."]
  - ["A want is nice to have but you can manage without it.", "A want is nice to have but you cannot manage without it.", "A need is nice to have but only an extra."]
  - ["Clean drinking water is a need.", "Clean drinking water is not a need.", "Clean drinking water is a want."]
marginal-tax-band:
  - ["The taxable income is 5,000.", "The taxable income isn't 5,000.", "The taxable income is 1,000."]
  - ["The worker has to pay 1,000 in tax.", "The worker doesn't have to pay 1,000 in tax.", "The worker has to pay 5,000 in tax."]
  - ["This is a progresive kind of tax.", "This is not a progresive kind of tax.", "This is a regresive kind of tax."]
pay-rise-real-terms:
  - ["The nurse is not better off.", "The nurse is better off.", "The nurse is much better off."]
  - ["Prices went up faster than her pay.", "Prices didn't go up faster than her pay.", "Her pay went up faster than prices."]
sole-trader-vs-company:
  - ["A sole trader can lose their own house and savings.", "A sole trader can never lose their own house and savings.", "A shareholder can lose their own house and savings."]
  - ["Shareholders can't lose more than they put in.", "Shareholders can lose more than they put in.", "Sole traders can lose only what they put in."]
  - ["A company is legally separate from its owners.", "A company is not legally separate from its owners.", "A company is legally the same as its owners."]
van-depreciation:
  - ["The van loses 4,000 each year.", "The van does not lose 4,000 each year.", "The van loses 16,000 each year."]
  - ["book value after yr 1 = 16,000", "book value after yr 1 is not 16,000", "book value after yr 1 = 4,000"]
  - ["Depreciation spreads the van's cost over its useful life.", "Depreciation doesn't spread the van's cost over its useful life.", "Depreciation packs the van's cost into its first year."]
inventory-on-credit:
  - ["The inventory account is debited.", "The inventory account is not debited.", "The inventory account is credited."]
  - ["You credit the trade payables account.", "You never credit the trade payables account.", "You debit the trade payables account."]
  - ["The purchase has no effect on equity.", "The purchase has an effect on equity.", "The purchase has a big effect on equity."]
profitable-but-no-cash:
  - ["Its credit customers haven't paid it yet.", "Its credit customers have paid it.", "Its credit customers have paid it early."]
  - ["Its cash is stuck in stock sitting on the shelves.", "None of its cash is stuck in stock sitting on the shelves.", "Its cash is freed up by stock sitting on the shelves."]
  - ["It has spent alot on new machinary.", "It hasnt spent alot on new machinary.", "It has spent very little on new machinary."]
  - ["The business is paying back loans to the bank.", "The business is no longer paying back loans to the bank.", "The bank is paying back loans to the business."]
  - ["The owners have taken too much money out.", "The owners have not taken too much money out.", "The owners have put too much money in."]
cafe-quiet-afternoons:
  - []
  - []
  - []
civil-vs-criminal:
  - ["Criminal cases aim to punish the offender.", "Criminal cases do not aim to punish the offender.", "Civil cases aim to punish the offender."]
  - ["A civil case gets the wronged person money for their loss.", "A civil case never gets the wronged person money for their loss.", "A civil case gets the wrongdoer money for their loss."]
  - ["Crimes have to be proved beyond resonable dout.", "Crimes dont have to be proved beyond resonable dout.", "Civil claims have to be proved beyond resonable dout."]
  - ["Civil cases are decided on the balance of probabilities.", "Civil cases aren't decided on the balance of probabilities.", "Criminal cases are decided on the balance of probabilities."]
mispriced-window-display:
  - ["The shop doesn't have to sell it for 90 pounds.", "The shop does have to sell it for 90 pounds.", "The shop is forced to sell it for 90 pounds."]
  - ["The window display is an invitation to treat.", "The window display is not an invitation to treat.", "The window display is an offer."]
  - ["The customer makes the offer to the shop.", "The customer makes no offer to the shop.", "The shop makes the offer to the customer."]
negligence-elements:
  - ["They must show the defendant owed the claimant a duty of care.", "They needn't show the defendant owed the claimant a duty of care.", "They must show the claimant owed the defendant a duty of care."]
  - ["The defendant did not live up to the standard of care.", "The defendant did live up to the standard of care.", "The defendant fully lived up to the standard of care."]
  - ["They have to prove the breach caused the harm.", "They don't have to prove the breach caused the harm.", "They have to prove the harm caused the breach."]
  - ["The damage was something a sensible person could see coming.", "The damage was something no sensible person could see coming.", "The damage was something impossible for a sensible person to see coming."]
keep-juries-opinion:
  - []
  - []
  - []
skimming-vs-penetration:
  - ["skimming = launch at a high price", "skimming = never launch at a high price", "penetration = launch at a high price"]
  - ["With penetration pricing the product starts off cheap.", "With penetration pricing the product doesn't start off cheap.", "With price skimming the product starts off cheap."]
  - ["Penetration pricing wins market share quickly.", "Penetration pricing fails to win market share quickly.", "Penetration pricing loses market share quickly."]
unsaved-essay-power-cut:
  - ["The unsaved essay was sitting in RAM.", "The unsaved essay wasn't sitting in RAM.", "The unsaved essay was sitting on the hard drive."]
  - ["RAM gets wiped when the power goes off.", "RAM never gets wiped when the power goes off.", "The drive gets wiped when the power goes off."]
  - ["Saved files are on the drive, which doesn't need power to keep them.", "Saved files are on the drive, which does need power to keep them.", "Saved files are in RAM, which needs zero power to keep them."]
too-many-programs-swap:
  - ["There is no room left in the RAM.", "There is room left in the RAM.", "There is plenty of room left in the RAM."]
  - ["Pages keep being swapped between RAM and the disk.", "Pages are no longer being swapped between RAM and the disk.", "Pages keep being swapped between RAM and the screen."]
  - ["The disk is way slower than RAM.", "The disk is no slower than RAM.", "RAM is way slower than the disk."]
process-vs-thread:
  - ["Each process has its own seperate memmory.", "No process has its own seperate memmory.", "Each thread has its own seperate memmory."]
  - ["Threads of one process share the same memory.", "Threads of one process cannot share the same memory.", "Separate processes share the same memory."]
  - ["Switching threads costs less than switching processes.", "Switching threads doesn't cost less than switching processes.", "Switching processes costs less than switching threads."]
salted-password-hashes:
  - ["You can't turn a hash back into the password.", "You can turn a hash back into the password.", "You easily turn a hash back into the password."]
  - ["With salt, two identical passwords get different hashes.", "Without salt, two identical passwords get different hashes.", "With salt, two identical passwords get identical hashes."]
  - ["The site hashes what you type and checks it against the stored hash.", "The site never hashes what you type or checks it against the stored hash.", "The site decrypts the stored hash and checks it against what you type."]
spotting-scam-email:
  - ["The sender's address doesn't match the real company's.", "The sender's address does match the real company's.", "The sender's address exactly matches the real company's."]
  - ["It tells you to hurry up and act now.", "It doesn't tell you to hurry up and act now.", "It tells you to relax and act whenever you like."]
  - ["The email asks for your password or bank details.", "The email never asks for your password or bank details.", "The email hides your password or bank details."]
  - ["The speling and grammer in it are bad.", "The speling and grammer in it arent bad.", "The speling and grammer in it are perfect."]
  - ["It says 'Dear customer' and doesn't use your name.", "It doesn't say 'Dear customer' and uses your name.", "It uses your name instead of 'Dear customer'."]
git-commit-vs-push:
  - ["A commit is only saved in your local repository.", "A commit isn't saved in your local repository.", "A commit is only saved in the remote repository."]
  - ["You need to push the commit to the remote.", "You don't need to push the commit to the remote.", "Your teammate needs to push the commit to the remote."]
  - ["teammate must pull to get the change", "teammate need not pull to get the change", "teammate must push to get the change"]
train-test-gap:
  - ["The model is overfitting the data.", "The model is not overfitting the data.", "The model is underfitting the data."]
  - ["It learned the noise by heart instead of the general pattern.", "It never learned the noise by heart instead of the general pattern.", "It learned the general pattern by heart instead of the noise."]
  - ["Using a simpler model would help fix it.", "Using a simpler model wouldn't help fix it.", "Using a more complex model would help fix it."]
where-vs-having:
  - ["WHERE filters single rows before they are grouped.", "WHERE cannot filter single rows before they are grouped.", "HAVING filters single rows before they are grouped."]
  - ["HAVING picks out groups after the totals are worked out.", "HAVING doesn't pick out groups after the totals are worked out.", "HAVING picks out groups before the totals are worked out."]
  - ["COUNT(*) > 5 has to go in HAVING.", "COUNT(*) > 5 must not go in HAVING.", "COUNT(*) > 5 has to go in WHERE."]
improve-weak-password:
  - []
  - []
ssd-advantages:
  - ["An SSD loads files faster than a hard disk.", "An SSD loads files no faster than a hard disk.", "A hard disk loads files faster than an SSD."]
  - ["An SSD doesn't break easily when it gets knocked.", "An SSD does break easily when it gets knocked.", "An SSD breaks more easily when it gets knocked."]
  - ["SSD = uses less battery power", "SSD = doesn't use less battery power", "SSD = uses more battery power"]
  - ["An SSD is silent when it runs.", "An SSD is never silent when it runs.", "An SSD is noisy when it runs."]
  - ["An SSD ways less then a hard disk.", "An SSD dosent way less then a hard disk.", "A hard disk ways less then an SSD."]
transfer-atomicity:
  - ["The property that applies is atomicity.", "The property that applies is not atomicity.", "The property that applies is isolation."]
  - ["A transaction can never be left half done.", "A transaction can be left half done.", "A transaction is often left half done."]
  - ["On restart the money taken out is put back.", "On restart the money taken out isn't put back.", "On restart the money taken out is gone for good."]
spam-precision-recall:
  - ["The filter's precision is 80%.", "The filter's precision is not 80%.", "The filter's recall is 80%."]
  - ["Recall comes to 40 out of 80, a half.", "Recall doesn't come to 40 out of 80, a half.", "Precision comes to 40 out of 80, a half."]
  - ["lower threshold = recall goes up", "lower threshold = recall never goes up", "higher threshold = recall goes up"]
garbage-in-garbage-out:
  - ["Feeding an AI bad data gives you bad answers.", "Feeding an AI bad data won't give you bad answers.", "Feeding an AI bad data gives you good answers."]
  - []
public-key-message:
  - ["The customer encrypts it with the bank's public key.", "The customer does not encrypt it with the bank's public key.", "The customer encrypts it with the bank's private key."]
  - ["The bank's private key unlocks the message.", "The bank's private key can't unlock the message.", "The bank's public key unlocks the message."]
  - ["The bank never gives out its private key.", "The bank gives out its private key.", "The bank always gives out its private key."]
ice-cream-sunburn:
  - ["It is a posative corelation between the two.", "It isnt a posative corelation between the two.", "It is a negitive corelation between the two."]
  - ["Eating ice cream doesn't give you sunburn.", "Eating ice cream does give you sunburn.", "Eating ice cream directly gives you sunburn."]
  - ["Sunny weather causes both ice cream sales and sunburn.", "Sunny weather causes neither ice cream sales nor sunburn.", "Ice cream sales cause both sunny weather and sunburn."]
five-heads-in-a-row:
  - ["The chance of tails is still 1/2.", "The chance of tails is no longer 1/2.", "The chance of tails is still 1/32."]
  - ["The earlier flips make no difference to the next one.", "The earlier flips make a difference to the next one.", "The earlier flips make a huge difference to the next one."]
third-or-fifth:
  - ["One third is bigger than one fifth.", "One third is not bigger than one fifth.", "One fifth is bigger than one third."]
  - ["Cutting the cake into fewer slices makes each slice bigger.", "Cutting the cake into fewer slices doesn't make each slice bigger.", "Cutting the cake into more slices makes each slice bigger."]
p-value-meaning:
  - ["If the null is true, data this extreme turns up 3% of the time.", "If the null isn't true, data this extreme turns up 3% of the time.", "If data this extreme turns up, the null is true 3% of the time."]
  - ["We should reject the null hypothesis.", "We should fail to reject the null hypothesis.", "We should accept the null hypothesis."]
  - ["You might be making a Type I error.", "You cannot be making a Type I error.", "You might be making a Type II error."]
misleading-bar-chart:
  - ["The y-axis doesn't start at zero.", "The y-axis does start at zero.", "The y-axis starts right at zero."]
  - ["The numbers up the side go up in uneven jumps.", "The numbers up the side don't go up in uneven jumps.", "The numbers up the side go up in even jumps."]
  - ["Some bars are drawn fatter than the others.", "No bars are drawn fatter than the others.", "All bars are drawn as fat as the others."]
  - ["The lables and units are mising.", "The lables and units are not mising.", "The lables and units are inclueded."]
  - ["They leave out the data that looks bad for them.", "They never leave out the data that looks bad for them.", "They leave in the data that looks bad for them."]
explanations-vacuna-suero-es:
  - ["La vacuna lleva antígenos para que el cuerpo fabrique anticuerpos.", "La vacuna no lleva antígenos para que el cuerpo fabrique anticuerpos.", "La vacuna lleva anticuerpos para que el cuerpo fabrique antígenos."]
  - ["El suero te da los anticuerpos ya hechos.", "El suero nunca te da los anticuerpos ya hechos.", "La vacuna te da los anticuerpos ya hechos."]
  - ["El suero no protege tanto tiempo como la vacuna.", "El suero protege tanto tiempo como la vacuna.", "El suero protege más tiempo que la vacuna."]
explanations-eclipses-es:
  - ["En el solar la Luna queda entre el Sol y la Tierra.", "En el solar la Luna no queda entre el Sol y la Tierra.", "En el solar la Tierra queda entre el Sol y la Luna."]
  - ["En el lunar la Tierra le hace sombra a la Luna.", "En el lunar la Tierra no le hace sombra a la Luna.", "En el lunar la Luna le hace sombra a la Tierra."]
  - ["El lunar se be desde mas sitios que el solar.", "El lunar nunca se be desde mas sitios que el solar.", "El solar se be desde mas sitios que el lunar."]
explanations-glucemia-es:
  - ["Si sube el azúcar, el páncreas suelta insulina.", "Si sube el azúcar, el páncreas deja de soltar insulina.", "Si sube el azúcar, el páncreas suelta glucagón."]
  - ["Con la insulina el hígado convierte glucosa en glucógeno.", "Sin la insulina el hígado convierte glucosa en glucógeno.", "Con la insulina el hígado convierte glucógeno en glucosa."]
  - ["glucosa baja = el páncreas libera glucagón", "glucosa baja = el páncreas no libera glucagón", "glucosa alta = el páncreas libera glucagón"]
  - ["El glucagón hace que el hígado saque glucosa del glucógeno.", "El glucagón hace que el hígado no saque glucosa del glucógeno.", "La insulina hace que el hígado saque glucosa del glucógeno."]
explanations-sal-carretera-es:
  - ["La sal se disuelve en el agua que cubre el hielo.", "La sal apenas se disuelve en el agua que cubre el hielo.", "La sal se queda entera en el agua que cubre el hielo."]
  - ["El agua salada necesita más frío para helarse que la pura.", "El agua salada no necesita más frío para helarse que la pura.", "El agua pura necesita más frío para helarse que la salada."]
explanations-alta-tension-es:
  - ["Con más voltaje no hace falta tanta corriente para la misma potencia.", "Con más voltaje hace falta la misma corriente para la misma potencia.", "Con más voltaje hace falta más corriente para la misma potencia."]
  - ["Con poca corriente los cables pierden menos energía en calor.", "Con poca corriente los cables no pierden menos energía en calor.", "Con mucha corriente los cables pierden menos energía en calor."]
  - ["Un transformador reduce la tensión antes de las casas.", "Ningún transformador reduce la tensión antes de las casas.", "Un transformador eleva la tensión antes de las casas."]
explanations-temple-recocido-es:
  - ["En el temple la pieza se enfría de golpe.", "En el temple la pieza jamás se enfría de golpe.", "En el recocido la pieza se enfría de golpe."]
  - ["El temple aumenta la dureza del acero.", "El temple no aumenta la dureza del acero.", "El temple reduce la dureza del acero."]
  - ["En el recozido la pieza se enfria despasio.", "En el recozido la pieza no se enfria despasio.", "En el temple la pieza se enfria despasio."]
  - ["El recocido deja el acero más blando y fácil de trabajar.", "El recocido no deja el acero más blando ni fácil de trabajar.", "El temple deja el acero más blando y fácil de trabajar."]
explanations-peste-salarios-es:
  - ["Tras tantas muertes no había suficientes trabajadores.", "Tras tantas muertes había suficientes trabajadores.", "Tras tantas muertes había demasiados trabajadores."]
  - ["Los señores tuvieron que pagar más a los campesinos.", "Los señores nunca tuvieron que pagar más a los campesinos.", "Los campesinos tuvieron que pagar más a los señores."]
  - ["Sobraban tierras y alquilarlas salía más barato.", "Sobraban tierras y alquilarlas no salía más barato.", "Sobraban tierras y alquilarlas salía más caro."]
explanations-tipos-interes-es:
  - ["Pedir dinero al banco cuesta más.", "Pedir dinero al banco no cuesta más.", "Pedir dinero al banco cuesta menos."]
  - ["tipos altos = ahorrar rinde más", "tipos altos = ahorrar no rinde más", "tipos bajos = ahorrar rinde más"]
  - ["La caída de la demanda frena la subida de precios.", "La caída de la demanda no logra frenar la subida de precios.", "La caída de la demanda acelera la subida de precios."]
explanations-oleo-acuarela-es:
  - ["El óleo va con aceite y la acuarela con agua.", "El óleo no va con aceite ni la acuarela con agua.", "El óleo va con agua y la acuarela con aceite."]
  - ["El óleo tarda más en secarse que la acuarela.", "El óleo nunca tarda más en secarse que la acuarela.", "La acuarela tarda más en secarse que el óleo."]
  - ["En acuarela el blanco es el papel que no pintas.", "En acuarela el blanco es el papel que pintas.", "En óleo el blanco es el papel que dejas libre."]
explanations-mitose-meiose-pt:
  - ["A mitose dá duas células e a meiose dá quatro.", "A mitose não dá duas células nem a meiose dá quatro.", "A mitose dá quatro células e a meiose dá duas."]
  - ["A meiose reduz os cromossomos à metade.", "A meiose nunca reduz os cromossomos à metade.", "A mitose reduz os cromossomos à metade."]
  - ["A mitose faz a gente crescer e a meiose faz óvulos e espermatozoides.", "A mitose não faz a gente crescer nem a meiose faz óvulos e espermatozoides.", "A meiose faz a gente crescer e a mitose faz óvulos e espermatozoides."]
explanations-garrafa-termica-pt:
  - ["O vácuo não deixa o calor sair por condução.", "O vácuo deixa o calor sair por condução.", "O vácuo ajuda o calor a sair por condução."]
  - ["As paredes espelhadas refletem a radiação de volta para o café.", "As paredes espelhadas não refletem a radiação de volta para o café.", "As paredes espelhadas refletem a radiação para longe do café."]
  - ["A tanpa segura o vapor e o ar qente lá dentro.", "A tanpa nao segura o vapor e o ar qente lá dentro.", "A tanpa solta o vapor e o ar qente lá fora."]
explanations-navio-flutua-pt:
  - ["O navio oco é menos denso que a água.", "O navio oco não é menos denso que a água.", "A água é menos densa que o navio oco."]
  - ["A água empurra o navio para cima e aguenta o peso dele.", "A água não empurra o navio para cima nem aguenta o peso dele.", "A água empurra o navio para baixo e aumenta o peso dele."]
explanations-exo-endotermica-pt:
  - ["Não dá para quebrar ligações sem gastar energia.", "Dá para quebrar ligações sem gastar energia.", "Dá para quebrar ligações liberando energia."]
  - ["formar ligações = libera energia", "formar ligações = não libera energia", "quebrar ligações = libera energia"]
  - ["Na exotérmica a energia liberada é maior que a absorvida.", "Na exotérmica a energia liberada jamais é maior que a absorvida.", "Na exotérmica a energia absorvida é maior que a liberada."]
explanations-diabetes-tipos-pt:
  - ["No tipo 1 as defesas do corpo matam as células que fazem insulina.", "No tipo 1 as defesas do corpo não matam as células que fazem insulina.", "No tipo 2 as defesas do corpo matam as células que fazem insulina."]
  - ["No tipo 2 o corpo não responde direito à insulina.", "No tipo 2 o corpo responde direito à insulina.", "No tipo 2 o corpo responde demais à insulina."]
  - ["O tipo 2 é mais comum que o tipo 1.", "O tipo 2 não é mais comum que o tipo 1.", "O tipo 1 é mais comum que o tipo 2."]
explanations-prensa-hidraulica-pt:
  - ["O óleo leva a mesma pressão até o outro pistão.", "O óleo não leva a mesma pressão até o outro pistão.", "O óleo leva o dobro da pressão até o outro pistão."]
  - ["O pistão mais largo faz mais força.", "O pistão mais largo nunca faz mais força.", "O pistão mais estreito faz mais força."]
  - ["O pistao grande anda menos que o piqueno.", "O pistao grande nao anda menos que o piqueno.", "O pistao piqueno anda menos que o grande."]
explanations-crise-1929-cafe-pt:
  - ["Os Estados Unidos passaram a comprar menos café do Brasil.", "Os Estados Unidos não passaram a comprar menos café do Brasil.", "O Brasil passou a comprar menos café dos Estados Unidos."]
  - ["O café ficou muito mais barato no mundo todo.", "O café não ficou nada mais barato no mundo todo.", "O café ficou muito mais caro no mundo todo."]
  - ["O governo comprou café dos fazendeiros e queimou.", "O governo nunca comprou café dos fazendeiros nem queimou.", "Os fazendeiros compraram café do governo e queimaram."]
explanations-acoes-titulos-pt:
  - ["Com ações você vira dono de um pedaço da empresa.", "Com ações você não vira dono de um pedaço da empresa.", "Com debêntures você vira dono de um pedaço da empresa."]
  - ["Na debênture o investidor empresta dinheiro à empresa.", "Na debênture o investidor não empresta dinheiro à empresa.", "Na debênture a empresa empresta dinheiro ao investidor."]
  - ["ação rende dividendos, debênture rende juros", "ação não rende dividendos, debênture não rende juros", "ação rende juros, debênture rende dividendos"]
  - ["Se a empresa quebra, os debenturistas recebem antes dos acionistas.", "Se a empresa quebra, os debenturistas jamais recebem antes dos acionistas.", "Se a empresa quebra, os acionistas recebem antes dos debenturistas."]
explanations-piano-cravo-pt:
  - ["No piano uns martelinhos batem nas cordas.", "No piano nenhum martelinho bate nas cordas.", "No cravo uns martelinhos batem nas cordas."]
  - ["No cravo as cordas são beliscadas.", "No cravo as cordas não são beliscadas.", "No piano as cordas são beliscadas."]
  - ["Tocar mais forte muda o volume no piano, mas não no cravo.", "Tocar mais forte muda o volume no piano e no cravo.", "Tocar mais forte muda o volume no cravo, ao contrário do piano."]
explanations-staebchen-zapfen-de:
  - ["Stäbchen brauchen nicht so viel Licht wie Zapfen.", "Stäbchen brauchen so viel Licht wie Zapfen.", "Stäbchen brauchen viel mehr Licht als Zapfen."]
  - ["Mit den Zapfen sieht man Farben.", "Mit den Zapfen sieht man keine Farben.", "Mit den Stäbchen sieht man Farben."]
  - ["Zapfen liegen in der Netzhautmitte, Stäbchen weiter außen.", "Zapfen liegen nicht in der Netzhautmitte, Stäbchen nicht weiter außen.", "Stäbchen liegen in der Netzhautmitte, Zapfen weiter außen."]
explanations-see-im-winter-de:
  - ["Wasser mit 4 Grad ist am schwersten und sinkt nach unten.", "Wasser mit 4 Grad ist nicht am schwersten und sinkt nie nach unten.", "Wasser mit 0 Grad ist am schwersten und sinkt nach unten."]
  - ["Eis schwimmt, weil es leichter als Wasser ist.", "Eis schwimmt nicht, weil es nicht leichter als Wasser ist.", "Eis schwimmt, weil Wasser leichter als Eis ist."]
  - ["Die Eisdecke lässt die Wärme nicht so leicht aus dem See.", "Die Eisdecke lässt die Wärme leicht aus dem See.", "Die Eisdecke lässt die Wärme noch leichter aus dem See."]
explanations-bimetall-de:
  - ["Messing dehnt sich stärker aus als Stahl.", "Messing dehnt sich nicht stärker aus als Stahl.", "Stahl dehnt sich stärker aus als Messing."]
  - ["Der heise Streifen krümt sich zur Stahlseite.", "Der heise Streifen krümt sich nie zur Stahlseite.", "Der heise Streifen krümt sich zur Messingseite."]
  - ["Der Kontakt geht auf und es fließt kein Strom mehr.", "Der Kontakt geht nicht auf und es fließt Strom.", "Der Kontakt geht zu und es fließt mehr Strom."]
explanations-kohlenmonoxid-de:
  - ["unvollständige Verbrennung = es entsteht CO", "unvollständige Verbrennung = es entsteht kein CO", "vollständige Verbrennung = es entsteht CO"]
  - ["Das Gas verdrängt den Sauerstoff vom Hämoglobin.", "Das Gas verdrängt den Sauerstoff keineswegs vom Hämoglobin.", "Der Sauerstoff verdrängt das Gas vom Hämoglobin."]
  - ["Man kann das Gas nicht riechen.", "Man kann das Gas riechen.", "Man kann das Gas sofort riechen."]
explanations-ruhepuls-de:
  - ["Training macht das Herz größer und stärker.", "Training macht das Herz weder größer noch stärker.", "Training macht das Herz kleiner und schwächer."]
  - ["Ein Sportlerherz schafft pro Schlag mehr Blut als ein normales.", "Ein Sportlerherz schafft pro Schlag nicht mehr Blut als ein normales.", "Ein normales Herz schafft pro Schlag mehr Blut als ein Sportlerherz."]
explanations-loeten-schweissen-de:
  - ["Beim Löten schmilzt das Lot, die Werkstücke schmelzen nicht.", "Beim Löten schmilzt das Lot, die Werkstücke schmelzen auch.", "Beim Löten schmelzen die Werkstücke, das Lot bleibt fest."]
  - ["Beim Schweißen werden die Teile an der Naht selber flüssig.", "Beim Schweißen werden die Teile an der Naht niemals selber flüssig.", "Beim Löten werden die Teile an der Naht selber flüssig."]
  - ["Schweißen erfordert höhere Temperaturen als Löten.", "Schweißen erfordert keine höheren Temperaturen als Löten.", "Löten erfordert höhere Temperaturen als Schweißen."]
  - ["Eine Schweisnat hält mehr aus als eine Lötstele.", "Eine Schweisnat hält nicht mehr aus als eine Lötstele.", "Eine Schweisnat hält weniger aus als eine Lötstele."]
explanations-ablass-luther-de:
  - ["Die Kirche verkaufte den Gläubigen Ablassbriefe.", "Die Kirche verkaufte den Gläubigen keine Ablassbriefe.", "Die Gläubigen verkauften der Kirche Ablassbriefe."]
  - ["Für Luther kommt man durch den Glauben in den Himmel.", "Für Luther kommt man nicht durch den Glauben in den Himmel.", "Für Luther kommt man durch gute Werke in den Himmel."]
  - ["Der Kurfürst versteckte Luther vor dem Kaiser.", "Der Kurfürst versteckte Luther nie vor dem Kaiser.", "Der Kaiser versteckte Luther vor dem Kurfürsten."]
explanations-markt-plan-de:
  - ["In der Marktwirtschaft bestimmen Angebot und Nachfrage die Preise.", "In der Marktwirtschaft bestimmen weder Angebot noch Nachfrage die Preise.", "In der Planwirtschaft bestimmen Angebot und Nachfrage die Preise."]
  - ["In der Planwirtschaft sagt der Staat, wie viel hergestellt wird.", "In der Planwirtschaft sagt der Staat nicht, wie viel hergestellt wird.", "In der Marktwirtschaft sagt der Staat, wie viel hergestellt wird."]
  - ["Markt = Betriebe sind privat, Plan = Betriebe sind staatlich", "Markt = Betriebe sind nicht privat, Plan = Betriebe sind nicht staatlich", "Markt = Betriebe sind staatlich, Plan = Betriebe sind privat"]
explanations-holzschnitt-kupferstich-de:
  - ["Beim Holzschnitt druckt das, was man nicht weggeschnitten hat.", "Beim Holzschnitt druckt das, was man weggeschnitten hat.", "Beim Kupferstich druckt das, was man stehen gelassen hat."]
  - ["Beim Kupferstich kommt die Farbe aus den eingeritzten Rillen.", "Beim Kupferstich kommt keine Farbe aus den eingeritzten Rillen.", "Beim Holzschnitt kommt die Farbe aus den eingeritzten Rillen."]
  - ["Der Kupferstich erlaubt feinere Details als der Holzschnitt.", "Der Kupferstich erlaubt keine feineren Details als der Holzschnitt.", "Der Holzschnitt erlaubt feinere Details als der Kupferstich."]
great-fire-spread:
  - ["Most of the houses were made of wood.", "Hardly any of the houses were made of wood.", "Most of the houses were made of stone."]
  - ["There wasn't much space between the houses.", "There was much space between the houses.", "There was lots of space between the houses."]
  - ["A strong wind blew the flames along.", "No strong wind blew the flames along.", "A strong wind blew the flames out."]
reading-mina-cake:
  - ["Biscuit gobbled up Mina's cake.", "Biscuit didn't gobble up Mina's cake.", "Mina gobbled up Biscuit's cake."]
  - ["The dog had pink iceing on its noze.", "The dog had no pink iceing on its noze.", "Mina had pink iceing on her noze."]
rural-push-factors:
  - ["There aren't enough jobs in the countryside.", "There are enough jobs in the countryside.", "There are plenty of jobs in the countryside."]
  - ["Droughts kill the farmers' crops.", "Droughts never kill the farmers' crops.", "Droughts boost the farmers' crops."]
  - ["Schools and health care are poor in the villages.", "Schools and health care aren't poor in the villages.", "Schools and health care are excellent in the villages."]
  - ["Fighting drives people out of their villages.", "Fighting doesn't drive people out of their villages.", "Fighting draws people into their villages."]
proverb-count-chickens:
  - ["You shouldn't rely on something before it has happened.", "You should rely on something before it has happened.", "You should always rely on something before it has happened."]
  - []
macbeth-kills-duncan:
  - ["The witches tell Macbeth he will be king.", "The witches tell Macbeth he will never be king.", "Macbeth tells the witches they will be queens."]
  - ["Macbeth himself is hungry for power.", "Macbeth himself isn't hungry for power.", "Macbeth himself is indifferent to power."]
  - ["Lady Macbeth talks Macbeth into the murder.", "Lady Macbeth fails to talk Macbeth into the murder.", "Macbeth talks Lady Macbeth into the murder."]
active-passive-voice:
  - ["active = subject does the action", "active = subject doesn't do the action", "passive = subject does the action"]
  - ["In the passive voice the subject receives the action.", "In the passive voice the subject does not receive the action.", "In the passive voice the subject performs the action."]
  - ["The mouse was chased by the cat.", "The mouse was not chased by the cat.", "The cat was chased by the mouse."]
three-branches-us:
  - ["Congress writes and passes the laws.", "Congress cannot write or pass the laws.", "The Supreme Court writes and passes the laws."]
  - ["The executive branch enforces the laws.", "The executive branch doesn't enforce the laws.", "The legislative branch enforces the laws."]
  - ["The corts deside what the laws mean.", "The corts never deside what the laws mean.", "The presedent desides what the laws mean."]
  - ["It is split so one branch can't get too strong.", "It is split so one branch can get too strong.", "It is split so one branch gets all the power."]
dotted-half-note:
  - ["A plain minim lasts two beats.", "A plain minim doesn't last two beats.", "A plain minim lasts three beats."]
  - ["The dot adds half the note's value.", "The dot does not add half the note's value.", "The dot removes half the note's value."]
  - ["Altogether you hold it for 3 beats.", "Altogether you don't hold it for 3 beats.", "Altogether you hold it for 2 beats."]
valid-and-sound:
  - ["A valid argument can have a false conclusion.", "A valid argument cannot have a false conclusion.", "A sound argument can have a false conclusion."]
  - ["In a valid argument true premises guarantee a true conclusion.", "In a valid argument true premises don't guarantee a true conclusion.", "In a valid argument a true conclusion guarantees true premises."]
  - ["To be sound, its premises also have to be really true.", "To be sound, its premises never have to be really true.", "To be valid, its premises also have to be really true."]
sunni-shia-split:
  - ["Muslims couldn't agree on who should lead after Muhammad.", "Muslims could agree on who should lead after Muhammad.", "Muslims all agreed on who should lead after Muhammad."]
  - ["The Sunnis accepted Abu Bakr as leader.", "The Sunnis never accepted Abu Bakr as leader.", "The Shia accepted Abu Bakr as leader."]
  - ["The Shia wanted the Prophet's cousin Ali to take over.", "The Shia didn't want the Prophet's cousin Ali to take over.", "The Sunnis wanted the Prophet's cousin Ali to take over."]
cuban-missile-crisis:
  - ["The USSR put nuclear missiles in Cuba.", "The USSR put no nuclear missiles in Cuba.", "The USA put nuclear missiles in Cuba."]
  - ["American ships blocked Soviet ships from reaching Cuba.", "American ships did not block Soviet ships from reaching Cuba.", "Soviet ships blocked American ships from reaching Cuba."]
  - ["Krushchev agreed to take the missles away.", "Krushchev never agreed to take the missles away.", "Krushchev agreed to bring more missles in."]
reading-two-sisters-letter:
  - ["Ada is thrilled about the news.", "Ada isn't thrilled about the news.", "Theo is thrilled about the news."]
  - ["Theo is feeling sad and upset.", "Theo is not feeling sad or upset.", "Ada is feeling sad and upset."]
  - ["Theo doesn't want to leave his football team.", "Theo does want to leave his football team.", "Theo is keen to leave his football team."]
pillars-of-islam:
  - ["Shahadah is saying you believe in Allah and his Prophet.", "Shahadah isn't saying you believe in Allah and his Prophet.", "Zakah is saying you believe in Allah and his Prophet."]
  - ["Muslims pray five times a day.", "Muslims don't pray five times a day.", "Muslims pray five times a year."]
  - ["Zakah = giving money to the poor", "Zakah = giving no money to the poor", "Zakah = taking money from the poor"]
  - ["Muslims do not eat in the daytime during Ramadan.", "Muslims do eat in the daytime during Ramadan.", "Muslims only eat in the daytime during Ramadan."]
  - ["Muslims should make a pilgrimage to Makkah.", "Muslims should never make a pilgrimage to Makkah.", "Muslims should make a pilgrimage to Rome."]
votes-at-sixteen:
  - []
  - []
  - []
population-density-calc:
  - ["You divide the population by the area.", "You don't divide the population by the area.", "You divide the area by the population."]
  - ["density = 200 people per km2", "density is not 200 people per km2", "density = 20 people per km2"]
  - ["It's an average and people aren't spread out evenly.", "It's an average and people are spread out evenly.", "It's an exact figure and people are spread out evenly."]
impressionism-features:
  - ["The Impressionists painted outside rather than in a studio.", "The Impressionists didn't paint outside rather than in a studio.", "The Impressionists painted in a studio rather than outside."]
  - ["They didn't hide their loose brush marks.", "They did hide their loose brush marks.", "They carefully hid their loose brush marks."]
  - ["They tryed to catch how the lite changes.", "They never tryed to catch how the lite changes.", "They tryed to ignore how the lite changes."]
  - ["They painted ordinary life instead of myths.", "They did not paint ordinary life instead of myths.", "They painted myths instead of ordinary life."]
its-apostrophe:
  - ["The sentence has a mistake in it.", "The sentence has no mistake in it.", "The sentence has everything right in it."]
  - ["With an apostrophe the word is short for 'it is'.", "Without an apostrophe the word is short for 'it is'.", "With an apostrophe the word is short for 'belonging to it'."]
  - ["The possessive 'its' has no apostrophe.", "The possessive 'its' has an apostrophe.", "The possessive 'its' needs an apostrophe."]
gettier-cases:
  - ["They attack the view that knowledge is justified true belief.", "They don't attack the view that knowledge is justified true belief.", "They defend the view that knowledge is justified true belief."]
  - ["The person's belief turns out right just by fluke.", "The person's belief never turns out right just by fluke.", "The person's belief turns out wrong just by fluke."]
  - ["So the three conditions aren't enough for knowledge.", "So the three conditions are enough for knowledge.", "So the three conditions are always enough for knowledge."]
athens-sparta:
  - ["In Athens the citizens voted on what to do.", "In Athens the citizens never voted on what to do.", "In Athens the kings decided on what to do."]
  - ["Sparta was ruled by two kings.", "Sparta was not ruled by two kings.", "Athens was ruled by two kings."]
  - ["Boys in Athens lernt reading and musick.", "Boys in Athens never lernt reading and musick.", "Only boys in Sparta lernt reading and musick."]
  - ["Spartan boys were brought up to fight in the army.", "Spartan boys weren't brought up to fight in the army.", "Spartan boys were brought up to avoid the army."]
primary-secondary-sources:
  - ["A primary source comes from the time being studied.", "A primary source doesn't come from the time being studied.", "A secondary source comes from the time being studied."]
  - ["A secondary source is put together afterwards from other sources.", "A secondary source is never put together afterwards from other sources.", "A primary source is put together afterwards from other sources."]
  - ["A soldier's diary is a primary source.", "A soldier's diary is not a primary source.", "A soldier's diary is a secondary source."]
reading-warehouse-notice:
  - ["Drivers must take deliveries round to the back gate.", "Drivers must not take deliveries round to the back gate.", "Drivers must take deliveries round to the front gate."]
  - ["The front car park is being resurfaced.", "The front car park is no longer being resurfaced.", "The rear car park is being resurfaced."]
  - ["after 5 pm = ring the duty manager", "after 5 pm = don't ring the duty manager", "before 5 pm = ring the duty manager"]
buddhism-suffering:
  - ["Suffering is caused by craving.", "Suffering is not caused by craving.", "Craving is caused by suffering."]
  - ["Suffering doesn't have to go on forever.", "Suffering does have to go on forever.", "Suffering always has to go on forever."]
  - ["A Buddhist should live by the Eightfold Path.", "A Buddhist shouldn't live by the Eightfold Path.", "A Buddhist should abandon the Eightfold Path."]
romans-brought-britain:
  - ["The Romans built long straight roads.", "The Romans built no long straight roads.", "The Romans destroyed long straight roads."]
  - ["The Romans made big baths everyone could go to.", "The Romans never made big baths everyone could go to.", "The Romans banned big baths everyone could go to."]
  - ["The Romans taught the Britons Latin.", "The Romans didn't teach the Britons Latin.", "The Britons taught the Romans Latin."]
  - ["They bilt aquaducts to carry water into towns.", "They didnt bild aquaducts to carry water into towns.", "They nocked down aquaducts that carry water into towns."]
  - ["The Romans brought underfloor heating to Britain.", "The Romans did not bring underfloor heating to Britain.", "The Britons brought underfloor heating to Rome."]
all-the-worlds-a-stage:
  - ["The line is a metaphor.", "The line isn't a metaphor.", "The line is a simile."]
  - []
  - []
demographic-transition-two:
  - ["The death rate falls in stage 2.", "The death rate does not fall in stage 2.", "The birth rate falls in stage 2."]
  - ["Families still have lots of babies.", "Families no longer have lots of babies.", "Families still have very few babies."]
  - ["Medicine and clean water get better.", "Medicine and clean water get no better.", "Medicine and clean water get worse."]
mixing-green-and-tint:
  - ["blue + yellow makes green", "blue + yellow doesn't make green", "blue + green makes yellow"]
  - ["You stir in some white to make it pale.", "You never stir in any white to make it pale.", "You stir in some black to make it pale."]
dangling-participle:
  - ["The fault is a dangling participle.", "The fault is not a dangling participle.", "The fault is a comma splice."]
  - ["It sounds as if the rain is walking to the library.", "It doesn't sound as if the rain is walking to the library.", "It sounds as if the speaker is walking to the library."]
  - ["It should say: 'As I walked to the library, rain soaked my notes.'", "It shouldn't say: 'As I walked to the library, rain soaked my notes.'", "It should say: 'As rain walked to the library, I soaked my notes.'"]
burden-of-proof-trial:
  - ["The defendant doesn't have to prove they are innocent.", "The defendant does have to prove they are innocent.", "The defendant always has to prove they are innocent."]
  - ["It is the prosecution's job to show they did it.", "It isn't the prosecution's job to show they did it.", "It is the defence's job to show they did it."]
  - ["The jury can't convict unless they are sure.", "The jury can convict without being sure.", "The jury can convict when they are half sure."]
sonata-form-sections:
  - ["The exposition presents the themes and moves to the dominant.", "The exposition presents the themes and never moves to the dominant.", "The recapitulation presents the themes and moves to the dominant."]
  - ["The development plays around with the tunes in lots of keys.", "The development doesn't play around with the tunes in lots of keys.", "The exposition plays around with the tunes in lots of keys."]
  - ["In the recapitulation the tunes come back in the home key.", "In the recapitulation the tunes do not come back in the home key.", "In the recapitulation the tunes come back in the dominant key."]
printing-press-effects:
  - ["Printing a book was quicker than copying it by hand.", "Printing a book was no quicker than copying it by hand.", "Copying a book by hand was quicker than printing it."]
  - ["Books didn't cost as much as before.", "Books did cost as much as before.", "Books cost more than before."]
  - ["New idears spred to more people.", "New idears failed to spred to more people.", "New idears spred to fewer people."]
reading-abandoned-house:
  - ["Weeds have grown all over the path.", "No weeds have grown over the path.", "Weeds have been cleared off the path."]
  - ["Two upstairs windows were smashed.", "Two upstairs windows weren't smashed.", "Two upstairs windows were polished."]
  - ["The table is covered in thick dust.", "The table is not covered in thick dust.", "The path is covered in thick dust."]
  - ["Nobody has opened the heap of letters.", "Somebody has opened the heap of letters.", "The owner has opened the heap of letters."]
passover-matzah:
  - ["They remember the Israelites escaping from being slaves in Egypt.", "They don't remember the Israelites escaping from being slaves in Egypt.", "They remember the Egyptians escaping from being slaves in Israel."]
  - ["When they left, the bread had no time to rise.", "When they left, the bread had time to rise.", "When they left, the bread had ages to rise."]
animal-farm-allegory:
  - ["The story stands for the Russian Revolution.", "The story does not stand for the Russian Revolution.", "The story stands for the French Revolution."]
  - ["Napoleon the pig = meant to be Stalin", "Napoleon the pig = not meant to be Stalin", "Napoleon the pig = meant to be Trotsky"]
  - ["Orwell shows the new rulers end up as bad as the old.", "Orwell shows the new rulers never end up as bad as the old.", "Orwell shows the new rulers end up far kinder than the old."]
hobbes-locke:
  - ["For Hobbes the state of nature is a war.", "For Hobbes the state of nature is not a war.", "For Locke the state of nature is a war."]
  - ["Hobbes wants one ruler with total power.", "Hobbes doesn't want one ruler with total power.", "Locke wants one ruler with total power."]
  - ["Locke says people are born with natrual rites.", "Locke says people are born without natrual rites.", "Locke says only kings are born with natrual rites."]
  - ["Locke thinks people may get rid of a government that oversteps.", "Locke thinks people may never get rid of a government that oversteps.", "Hobbes thinks people may get rid of a government that oversteps."]
improve-youth-gallery:
  - []
  - []
gentrification-chain:
  - ["Richer people move into a poorer area.", "Richer people won't move into a poorer area.", "Poorer people move into a richer area."]
  - ["rents + house prices go up", "rents + house prices don't go up", "rents + house prices go down"]
  - ["The poorer locals can't afford to stay there.", "The poorer locals can afford to stay there.", "The poorer locals find it easier to stay there."]
influence-between-elections:
  - ["You can write to your MP.", "You cannot write to your MP.", "You are banned from writing to your MP."]
  - ["Citizens are allowed to start or sign a petition.", "Citizens aren't allowed to start or sign a petition.", "Citizens are forbidden to start or sign a petition."]
  - ["It isn't against the law to go on a peaceful march.", "It is against the law to go on a peaceful march.", "It is lawful to go on a violent march."]
  - ["Joining a presure group gives you a say.", "Joining a presure group gives you no say.", "Joining a presure group costs you your say."]
  - ["Campaigning on social media is a legal way to push the government.", "Campaigning on social media is never a legal way to push the government.", "Campaigning on social media is an illegal way to push the government."]
lying-to-a-friend:
  - []
  - []
  - []
life-camel:
  - ["Its wide feet mean it doesn't sink in the sand.", "Its wide feet mean it does sink in the sand.", "Its narrow feet mean it stays on top of the sand."]
  - ["A camel stores fat in its hump.", "A camel stores no fat in its hump.", "A camel stores water in its hump."]
  - ["Long eyelashes keep the sand out of its eyes.", "Long eyelashes fail to keep the sand out of its eyes.", "Long eyelashes sweep the sand into its eyes."]
  - ["It can last for ages between drinks.", "It can't last for ages between drinks.", "It can last for only minutes between drinks."]
life-foxes-removed:
  - ["There will be more rabbits.", "There won't be more rabbits.", "There will be fewer rabbits."]
  - ["Not as many rabbits get eaten by foxes.", "Just as many rabbits get eaten by foxes.", "Many more rabbits get eaten by foxes."]
  - ["The amount of grass goes down.", "The amount of grass does not go down.", "The amount of grass goes up."]
life-spider-insect:
  - ["A spider is not an insect.", "A spider is an insect.", "A spider is a type of insect."]
  - ["Spiders have eight legs but insects have six.", "Spiders don't have eight legs but insects have six.", "Spiders have six legs but insects have eight."]
  - ["A spiders boddy comes in two bits.", "A spiders boddy dosent come in two bits.", "A spiders boddy comes in three bits."]
life-antagonistic-arm:
  - ["The biceps tightens and gets shorter.", "The biceps doesn't tighten or get shorter.", "The triceps tightens and gets shorter."]
  - ["elbow bends = triceps relaxes", "elbow bends = triceps does not relax", "elbow bends = triceps contracts"]
  - ["A muscle can pull but it can't push.", "A muscle can pull and it can push.", "A muscle can only push instead of pulling."]
life-bee-pollination:
  - ["The flower's smell and bright petals attract the bee.", "The flower's smell and bright petals don't attract the bee.", "The flower's smell and bright petals repel the bee."]
  - ["The bee picks up pollen from the anther.", "The bee picks up no pollen from the anther.", "The bee picks up pollen from the stigma."]
  - ["The pollen rubs off on the next flower's stigma.", "The pollen never rubs off on the next flower's stigma.", "The pollen rubs off on the next flower's anther."]
life-artery-vein:
  - ["Arteries take blood from the heart and veins bring it back.", "Arteries don't take blood from the heart and veins don't bring it back.", "Veins take blood from the heart and arteries bring it back."]
  - ["Arteries have thicker walls than veins.", "Arteries do not have thicker walls than veins.", "Veins have thicker walls than arteries."]
  - ["Vains have valves all along them.", "Vains have no valves along them.", "Arterys have valves all along them."]
life-peppered-moth:
  - ["A random mutation caused the dark colour.", "No random mutation caused the dark colour.", "The dark colour caused a random mutation."]
  - ["Dark moths didn't show up on the sooty trees.", "Dark moths did show up on the sooty trees.", "Dark moths stood out on the sooty trees."]
  - ["Birds ate fewer dark moths than pale ones.", "Birds did not eat fewer dark moths than pale ones.", "Birds ate fewer pale moths than dark ones."]
  - ["The survivors passed the dark allele to their offspring.", "The survivors never passed the dark allele to their offspring.", "The offspring passed the dark allele to their parents."]
life-school-wildlife:
  - []
  - []
life-trophic-efficiency:
  - ["The grasshoppers get 8% of the energy.", "The grasshoppers don't get 8% of the energy.", "The grasshoppers get 80% of the energy."]
  - ["Lots of energy is lost as heat in respiration.", "Hardly any energy is lost as heat in respiration.", "Lots of energy is gained as heat in respiration."]
life-tooth-decay:
  - ["Germs in your mouth eat the sugar.", "Germs in your mouth can't eat the sugar.", "Germs in your mouth make the sugar."]
  - ["The bacteria produce acid on your teeth.", "The bacteria produce no acid on your teeth.", "The acid produces bacteria on your teeth."]
  - ["The asid eats away the enamle.", "The asid dosent eat away the enamle.", "The enamle eats away the asid."]
life-nosebleed:
  - ["Your friend should tip their head forward.", "Your friend should not tip their head forward.", "Your friend should tip their head back."]
  - ["You should squeeze the soft bit of the nose.", "You should never squeeze the soft bit of the nose.", "You should squeeze the bony bit of the nose."]
  - ["You mustn't let go for about ten minutes.", "You must let go for about ten minutes.", "You must let go after about ten seconds."]
life-pressure-ulcers:
  - ["The resident shouldn't be left lying in one position for long.", "The resident should be left lying in one position for long.", "The resident should be kept lying in one position all day."]
  - ["Staff should use a mattress that relieves pressure.", "Staff shouldn't use a mattress that relieves pressure.", "Staff should use a mattress that increases pressure."]
  - ["Their skin must be kept clean and dry.", "Their skin need not be kept clean and dry.", "Their skin must be kept warm and damp."]
  - ["eating + drinking well = helps prevent sores", "eating + drinking well = doesn't help prevent sores", "eating + drinking less = helps prevent sores"]
  - ["Carers should check the skin for red patches daily.", "Carers should never check the skin for red patches.", "Carers should check the skin for red patches yearly."]
life-liquid-dose:
  - ["The child's dose is 300 mg.", "The child's dose is not 300 mg.", "The child's dose is 30 mg."]
  - ["You would give 6 mL of the medicine.", "You wouldn't give 6 mL of the medicine.", "You would give 60 mL of the medicine."]
life-recovery-position:
  - ["On their side the tongue can't block the airway.", "On their side the tongue can block the airway.", "On their side the tongue drops back to block the airway."]
  - ["Any sick can run out of their mouth.", "No sick can run out of their mouth.", "Any sick can run down into their lungs."]
life-refuses-wash:
  - ["I would accept her decision to skip the shower.", "I would not accept her decision to skip the shower.", "I would overrule her decision to skip the shower."]
  - []
  - ["She has the right to choose what happens to her body.", "She has no right to choose what happens to her body.", "Staff have the right to choose what happens to her body."]
life-baroreflex:
  - ["Blood collects in the legs so less returns to the heart.", "Blood doesn't collect in the legs so no less returns to the heart.", "Blood collects in the heart so less returns to the legs."]
  - ["The brain doesn't get enough blood for a moment.", "The brain does get enough blood for a moment.", "The brain gets too much blood for a moment."]
  - ["Baroreceptors detect the drop in pressure.", "Baroreceptors cannot detect the drop in pressure.", "Baroreceptors cause the drop in pressure."]
  - ["The hart speeds up and the vessles narrow.", "The hart dosnt speed up and the vessles dont narrow.", "The hart slows down and the vessles widen."]
life-warfarin-ibuprofen:
  - ["I would not sell them the ibuprofen.", "I would sell them the ibuprofen.", "I would happily sell them the ibuprofen."]
  - ["warfarin + ibuprofen = raises bleeding risk", "warfarin + ibuprofen = doesn't raise bleeding risk", "warfarin + ibuprofen = lowers bleeding risk"]
  - ["They should take paracetamol instead of ibuprofen.", "They shouldn't take paracetamol instead of ibuprofen.", "They should take ibuprofen instead of paracetamol."]
life-cdiff-hands:
  - ["C. difficile forms tough spores.", "C. difficile never forms tough spores.", "C. difficile destroys tough spores."]
  - ["Alcohol gel won't kill this bug.", "Alcohol gel will kill this bug.", "Alcohol gel easily kills this bug."]
  - ["You have to wash your hands with soap and water.", "You don't have to wash your hands with soap and water.", "You have to wash your hands with alcohol rub."]
life-stroke-signs:
  - ["One side of their face droops.", "Neither side of their face droops.", "Each side of their face lifts evenly."]
  - ["They can't lift one of their arms properly.", "They can lift their arms properly.", "They can lift both of their arms properly."]
  - ["There speach comes out slured.", "There speach dosent come out slured.", "There speach comes out clear."]
  - ["Their eyesight suddenly goes blurry.", "Their eyesight never goes blurry.", "Their eyesight suddenly goes sharper."]
  - ["They feel dizzy and lose their balance.", "They don't feel dizzy or lose their balance.", "They feel steady and keep their balance."]
life-warm-up:
  - ["Warming up raises the temperature of the muscles.", "Warming up does not raise the temperature of the muscles.", "Warming up lowers the temperature of the muscles."]
  - ["More blood and oxygen get to your muscles.", "No more blood or oxygen gets to your muscles.", "Less blood and oxygen get to your muscles."]
  - ["It makes you more bendy and stretchy.", "It doesn't make you more bendy and stretchy.", "It makes you less bendy and stretchy."]
  - ["You aren't as likely to get hurt.", "You are as likely to get hurt.", "You are more likely to get hurt."]
  - ["warm-up = helps you focus on the game", "warm-up = never helps you focus on the game", "warm-up = distracts you from the game"]
life-muscle-fibres:
  - ["Fast-twitch fibres produce more force than slow-twitch.", "Fast-twitch fibres produce no more force than slow-twitch.", "Slow-twitch fibres produce more force than fast-twitch."]
  - ["Slow-twitch fibres don't get tired quickly.", "Slow-twitch fibres do get tired quickly.", "Slow-twitch fibres get tired more quickly."]
  - ["Slow-twitch fibres use oxygen while fast-twitch work anaerobically.", "Slow-twitch fibres use no oxygen while fast-twitch don't work anaerobically.", "Fast-twitch fibres use oxygen while slow-twitch work anaerobically."]
life-max-heart-rate:
  - ["You take her age away from 220.", "You don't take her age away from 220.", "You take 220 away from her age."]
  - ["Her maximum heart rate is 200 bpm.", "Her maximum heart rate isn't 200 bpm.", "Her maximum heart rate is 160 bpm."]
  - ["She should train between 120 and 160 bpm.", "She should not train between 120 and 160 bpm.", "She should train between 160 and 200 bpm."]
life-raw-chicken:
  - ["Raw chiken goes on the botom shelf.", "Raw chiken never goes on the botom shelf.", "Raw chiken goes on the top shelf."]
  - ["That way its juices can't drip on other food.", "That way its juices can drip on other food.", "That way its juices always drip on other food."]
  - ["Raw chicken carries harmful bacteria like salmonella.", "Raw chicken carries no harmful bacteria like salmonella.", "Raw chicken kills harmful bacteria like salmonella."]
life-bread-rise:
  - ["The yeast feeds on the sugar in the dough.", "The yeast cannot feed on the sugar in the dough.", "The sugar feeds on the yeast in the dough."]
  - ["Carbon dioxide gas is given off.", "No carbon dioxide gas is given off.", "Carbon dioxide gas is used up."]
  - ["The stretchy dough holds the gas bubbles in.", "The stretchy dough fails to hold the gas bubbles in.", "The stretchy dough lets the gas bubbles out."]
life-sugar-tax-view:
  - []
  - []
  - []
life-negative-reinforcement:
  - ["Negative reinforcement takes away something nasty.", "Negative reinforcement doesn't take away something nasty.", "Negative reinforcement takes away something nice."]
  - ["Negative reinforcement makes a behaviour more likely.", "Negative reinforcement never makes a behaviour more likely.", "Punishment makes a behaviour more likely."]
  - ["After punishment you aren't as likely to do it again.", "After punishment you are as likely to do it again.", "After punishment you are more likely to do it again."]
  - ["Buckling up to stop the beeping is negative reinforcement.", "Buckling up to stop the beeping is not negative reinforcement.", "Buckling up to stop the beeping is punishment."]
