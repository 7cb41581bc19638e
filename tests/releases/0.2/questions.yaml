- id: Membranes
  prompt: Describe three ways in which substances cross the cell membrane.
  max_score: 3.0
  references:
  - In osmosis, water moves to the more concentrated side. In active transport, the cell spends ATP to
    pump ions against their gradient. Endocytosis brings in large particles.
  ideas:
  - text: In osmosis, water moves from a dilute solution to a more concentrated one.
    points: 1.0
    key_phrases:
    - osmosis
    hints:
    - Why does wilted lettuce turn crisp after a soak?
    id: i1902bd45
  - text: Active transport uses energy to pump substances against their gradient.
    points: 1.0
    key_phrases:
    - active transport
    - ATP
    hints:
    - Is every crossing free of cost?
    - How does a root gather scarce minerals?
    id: if5253b38
  - text: Large particles enter by endocytosis, packed in vesicles.
    points: 1.0
    key_phrases:
    - endocytosis
    hints:
    - What about cargo that is too big for any opening?
    id: i3fc041cc
  misconceptions:
  - text: Osmosis is when salt moves across the membrane to even out the two sides.
    hints:
    - Which part of brine gets through easily?
    id: m8c54cf9c
- id: Essay
  prompt: 'Describe three ways in which substances cross the cell membrane. Use $x^2$ words.


    ![A triangle](pictures/a9501f048e457c6bcd785c9bd861babe.webp)'
  max_score: 3.0
  references:
  - In osmosis, water moves to the more concentrated side. In active transport, the cell spends ATP to
    pump ions against their gradient. Endocytosis brings in large particles.
  ideas:
  - text: In osmosis, water moves from a dilute solution to a more concentrated one.
    points: 1.0
    key_phrases:
    - osmosis
    hints:
    - Why does wilted lettuce turn crisp after a soak?
    id: i1902bd45
  - text: Active transport uses energy to pump substances against their gradient.
    points: 1.0
    key_phrases:
    - active transport
    - ATP
    hints:
    - Is every crossing free of cost?
    - How does a root gather scarce minerals?
    id: if5253b38
  - text: Large particles enter by endocytosis, packed in vesicles.
    points: 1.0
    key_phrases:
    - endocytosis
    hints:
    - What about cargo that is too big for any opening?
    id: i3fc041cc
  misconceptions:
  - text: Osmosis is when salt moves across the membrane to even out the two sides.
    hints:
    - Which part of brine gets through easily?
    id: m8c54cf9c
  kind: essay
  traits:
  - max_score: 2.0
    name: Content
    id: t47bd2907
  - max_score: 1.0
    name: Clarity
    id: t3861619d
  prompt_format: markdown
- id: Overlap
  prompt: Describe three ways in which substances cross the cell membrane.
  max_score: 3.0
  references:
  - In osmosis, water moves to the more concentrated side. In active transport, the cell spends ATP to
    pump ions against their gradient. Endocytosis brings in large particles.
  ideas:
  - text: In osmosis, water moves from a dilute solution to a more concentrated one.
    points: 1.0
    key_phrases:
    - osmosis
    hints:
    - Why does wilted lettuce turn crisp after a soak?
    id: i1902bd45
  - text: Active transport uses energy to pump substances against their gradient.
    points: 1.0
    key_phrases:
    - active transport
    - ATP
    hints:
    - Is every crossing free of cost?
    - How does a root gather scarce minerals?
    id: if5253b38
  - text: Large particles enter by endocytosis, packed in vesicles.
    points: 1.0
    key_phrases:
    - endocytosis
    hints:
    - What about cargo that is too big for any opening?
    id: i3fc041cc
  misconceptions:
  - text: Osmosis is when salt moves across the membrane to even out the two sides.
    hints:
    - Which part of brine gets through easily?
    id: m8c54cf9c
  method: bleu
- id: Nearest
  prompt: Describe three ways in which substances cross the cell membrane.
  max_score: 3.0
  references:
  - In osmosis, water moves to the more concentrated side. In active transport, the cell spends ATP to
    pump ions against their gradient. Endocytosis brings in large particles.
  ideas:
  - text: In osmosis, water moves from a dilute solution to a more concentrated one.
    points: 1.0
    key_phrases:
    - osmosis
    hints:
    - Why does wilted lettuce turn crisp after a soak?
    id: i1902bd45
  - text: Active transport uses energy to pump substances against their gradient.
    points: 1.0
    key_phrases:
    - active transport
    - ATP
    hints:
    - Is every crossing free of cost?
    - How does a root gather scarce minerals?
    id: if5253b38
  - text: Large particles enter by endocytosis, packed in vesicles.
    points: 1.0
    key_phrases:
    - endocytosis
    hints:
    - What about cargo that is too big for any opening?
    id: i3fc041cc
  misconceptions:
  - text: Osmosis is when salt moves across the membrane to even out the two sides.
    hints:
    - Which part of brine gets through easily?
    id: m8c54cf9c
  method: vsm
- id: Classifier
  prompt: Describe three ways in which substances cross the cell membrane.
  max_score: 3.0
  references:
  - In osmosis, water moves to the more concentrated side. In active transport, the cell spends ATP to
    pump ions against their gradient. Endocytosis brings in large particles.
  ideas:
  - text: In osmosis, water moves from a dilute solution to a more concentrated one.
    points: 1.0
    key_phrases:
    - osmosis
    hints:
    - Why does wilted lettuce turn crisp after a soak?
    id: i1902bd45
  - text: Active transport uses energy to pump substances against their gradient.
    points: 1.0
    key_phrases:
    - active transport
    - ATP
    hints:
    - Is every crossing free of cost?
    - How does a root gather scarce minerals?
    id: if5253b38
  - text: Large particles enter by endocytosis, packed in vesicles.
    points: 1.0
    key_phrases:
    - endocytosis
    hints:
    - What about cargo that is too big for any opening?
    id: i3fc041cc
  misconceptions:
  - text: Osmosis is when salt moves across the membrane to even out the two sides.
    hints:
    - Which part of brine gets through easily?
    id: m8c54cf9c
  method: finetuned
- id: Checked
  prompt: Describe three ways in which substances cross the cell membrane.
  max_score: 3.0
  references:
  - In osmosis, water moves to the more concentrated side. In active transport, the cell spends ATP to
    pump ions against their gradient. Endocytosis brings in large particles.
  ideas:
  - text: In osmosis, water moves from a dilute solution to a more concentrated one.
    points: 1.0
    key_phrases:
    - osmosis
    hints:
    - Why does wilted lettuce turn crisp after a soak?
    id: i1902bd45
  - text: Active transport uses energy to pump substances against their gradient.
    points: 1.0
    key_phrases:
    - active transport
    - ATP
    hints:
    - Is every crossing free of cost?
    - How does a root gather scarce minerals?
    id: if5253b38
  - text: Large particles enter by endocytosis, packed in vesicles.
    points: 1.0
    key_phrases:
    - endocytosis
    hints:
    - What about cargo that is too big for any opening?
    id: i3fc041cc
  misconceptions:
  - text: Osmosis is when salt moves across the membrane to even out the two sides.
    hints:
    - Which part of brine gets through easily?
    id: m8c54cf9c
- id: Language model
  prompt: Describe three ways in which substances cross the cell membrane.
  max_score: 3.0
  references:
  - In osmosis, water moves to the more concentrated side. In active transport, the cell spends ATP to
    pump ions against their gradient. Endocytosis brings in large particles.
  ideas:
  - text: In osmosis, water moves from a dilute solution to a more concentrated one.
    points: 1.0
    key_phrases:
    - osmosis
    hints:
    - Why does wilted lettuce turn crisp after a soak?
    id: i1902bd45
  - text: Active transport uses energy to pump substances against their gradient.
    points: 1.0
    key_phrases:
    - active transport
    - ATP
    hints:
    - Is every crossing free of cost?
    - How does a root gather scarce minerals?
    id: if5253b38
  - text: Large particles enter by endocytosis, packed in vesicles.
    points: 1.0
    key_phrases:
    - endocytosis
    hints:
    - What about cargo that is too big for any opening?
    id: i3fc041cc
  misconceptions:
  - text: Osmosis is when salt moves across the membrane to even out the two sides.
    hints:
    - Which part of brine gets through easily?
    id: m8c54cf9c
  judge: llm
