# Built-in hints, model-written. `feedback.ladder` says how they are put together.
# `prompts` holds the words by which `feedback.prompt_parts` finds what a prompt asks for.
prompts:
  commands: >-
    explain describe give say state name list suggest find calculate compute work define identify
    compare contrast distinguish discuss justify outline summarise summarize show derive evaluate
    mention provide write determine predict estimate
  asking: what why how which who whom when where whether
  prepositions: in on at to by for from with under
  and: and
part:
  open: "This part of the question is still open: “{part}”. Answer it in a sentence of its own."
  begun: You have made a start on “{part}”, but a point is still missing there. What else belongs to it?
  wrong: The marked part does not seem to be the right answer to “{part}”. Check each term and value in it, and rewrite it.
  neutral: Check that you have given a full and exact answer to “{part}”.
contradiction:
  - The marked part does not seem right. Check each term and value in it against your notes, and rewrite it.
  - Something in the marked part seems to be mistaken too. Work it out again, and compare that with what you wrote.
  - The marked part also needs correcting. Which of its words or values would your notes not agree with?
still_wrong:
  - The marked part is still not right. Find the place in your notes that covers it, and then write it afresh.
  - Your new wording has not mended the marked part. Could it be the other way round, or could a value be off?
named:
  - The marked part names something, but claims nothing about it. Commit to one statement, and explain it.
  - The marked part does not yet say what is the case. Decide what you think, and give your reason.
nudges:
  - An important point is still missing. What else would a classmate need to know?
  - One more part of the topic belongs here. Which part of your notes have you not used yet?
  - Something that your teacher looks for is not here yet. What would an expert ask you next?
neutral:
  - Check whether an important point is missing. What else would a classmate need to know?
  - Compare your answer with your notes. Is there a part of the topic that you have not used?
  - Read your answer as an expert would. What would they ask you next?
cue: One point that the question needs has to do with the word “{word}”. Work out how, and add it in a full sentence.
initial: Look in your notes for a term that begins with “{letters}”. What does it mean here?
key_phrase: Explain in your own words what “{phrase}” has to do with it.
misconception:
  - The marked statement is a common mistake. Check it against your notes.
  - Test the marked statement on an example. Which word would have to change to make it true?
  - Put the marked statement aside, and work that point out again from the start.
used_up: There are no more hints for this answer. Go through the earlier ones again, or ask your teacher.
unrelated: How does the marked part help to answer the question? Make the link clear, or take it out.
doubts:
  loose_words: Turn the marked words into full sentences that say how they are connected.
  repetition: You say something more than once. Keep it once, and use the room for a new point.
  aside: The marked remark does not count towards your score. Use the room for a new point.
  markup: The marked part looks like code for a program. Take it out, and answer in your own sentences.
  unrelated_paragraph: How does the marked paragraph serve your argument? Make the link clear, or take it out.
  paragraph_order: Look at the marked paragraph. Does your essay open with its topic, and end with its conclusion?
trait: You have most to gain on “{trait}”.
last_paragraph: Start with your last paragraph.
next_level: "To reach the next level, aim for this:"
trait_kinds:
  ending:
    cue: 'conclu|propos|interven|solution'
    advice: "End by saying what follows from your argument: what should happen, who should do it, and why."
  evidence:
    cue: 'eviden|support|example|source|citation|research'
    advice: Back each main claim with a specific fact or example, and say what it shows.
  argument:
    cue: 'argu|thesis|reason|claim|analy|logic|persua|critical'
    advice: State your view in one sentence, give a reason for each step, and answer the strongest objection.
  correctness:
    cue: 'gramm|convention|spell|punctu|mechanic|syntax|sentence'
    advice: Check one sentence at a time. Make sure that it is complete, then check its verbs, spelling and punctuation.
  organisation:
    cue: 'cohe|organi[sz]|structur|paragraph|flow|transition'
    advice: Give each paragraph one point, and open it with words that link it to the one before.
  vocabulary:
    cue: 'vocab|\bword|phras|diction|lexi|terminolog'
    advice: Replace vague or repeated words with exact ones, and use the terms from your course.
  clarity:
    cue: 'clar|clear|style|express|language|writing|voice'
    advice: Read your answer aloud. Split the sentences that make you stumble, and say each point plainly.
  content:
    cue: 'content|topic|focus|idea|relevan|task|knowledge|understand|develop'
    advice: Check that you deal with every part of the question, then explain your main point in more depth.
any_trait: Find the passage where your answer does least for it, and rewrite that passage first.
general:
  - Read the question again, part by part. Which part does your answer not deal with yet?
  - Pick your weakest sentence and explain how or why, using the terms from your course.
  - Add an example or a piece of evidence, and say what it shows.
language: Write your answer in the language of the question.
