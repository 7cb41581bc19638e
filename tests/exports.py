"""Small files in the layouts that an LMS exports, all model-written."""

import io
import zipfile

import openpyxl

from scoring.formats.files import Upload

MOODLE_XML = """<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/Water</text></category></question>
  <question type="essay">
    <name><text>Ice</text></name>
    <questiontext format="html"><text><![CDATA[<p>Why does <b>ice</b> float if 10<sup>3</sup>
      &lt; x?</p><img src="a.png" alt="a berg"><ol><li><p>Say</p></li><li>Show</li></ol>]]></text>
    </questiontext>
    <defaultgrade>2.5000000</defaultgrade>
    <graderinfo format="html"><text>&lt;p&gt;It is less dense.&lt;/p&gt;</text></graderinfo>
  </question>
  <question type="shortanswer">
    <name><text>Gas</text></name><idnumber>g1</idnumber>
    <questiontext format="plain_text"><text>Name a gas with Z &lt;11.</text></questiontext>
    <answer fraction="100"><text>neon *</text></answer>
    <answer fraction="100"><text>heli*</text></answer>
    <answer fraction="50"><text>argon</text></answer>
  </question>
  <question type="truefalse"><name><text>Wet</text></name></question>
</quiz>"""

GIFT = r"""// Week 2
$CATEGORY: water

::Ice\: why::[html]<p>Why does ice float?</p>{####See the notes}

Steam is water as a {=gas#Yes =%100%vapour =%50%mist} at 1 \{atm\}.

::Pick::Which is heavier? {=lead ~cork}

::Wet::Ice is wet.{T}

::Boil::Water boils at? {#100:1}

::Pairs::Match.{=ice -> solid =steam -> gas}
"""


def _canvas_item(kind, title, prompt, scoring=""):
    fields = "".join(
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry>"
        "</qtimetadatafield>"
        for label, entry in [("question_type", kind), ("points_possible", "4.0")]
    )
    return (
        f'<item ident="i" title="{title}"><itemmetadata><qtimetadata>{fields}</qtimetadata>'
        f'</itemmetadata><presentation><material><mattext texttype="text/html">&lt;p&gt;{prompt}'
        '&lt;/p&gt;</mattext></material><response_str ident="r"><render_fib/></response_str>'
        f"</presentation><resprocessing>{scoring}</resprocessing></item>"
    )


QTI_1 = (
    '<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2"><assessment><section>'
    + _canvas_item("essay_question", "Question", "Why does ice float?")
    + _canvas_item(
        "short_answer_question",
        "Gas",
        "Name a noble gas.",
        "<respcondition><conditionvar><varequal>neon</varequal><varequal>argon</varequal>"
        "</conditionvar><setvar>100</setvar></respcondition>",
    )
    + _canvas_item("numerical_question", "Boil", "Water boils at?")
    + "</section></assessment></questestinterop>"
)

QTI_2 = """<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" title="Ice">
  <responseDeclaration identifier="R"><correctResponse><value>It is less dense.</value>
  </correctResponse></responseDeclaration>
  <outcomeDeclaration identifier="SCORE" normalMaximum="3"/>
  <itemBody><p>Think of a lake.</p><rubricBlock view="scorer"><p>Secret</p></rubricBlock>
    <extendedTextInteraction><prompt>Why does ice float?</prompt></extendedTextInteraction>
  </itemBody>
</assessmentItem>"""

MOODLE_RESPONSES = """Last name,First name,Email address,Status,Started,Grade/4.00,\
Question 1,Response 1,Question 2,Response 2
Park,Zoë,zoe@example.org,Finished,2 March 2026 9:00,3.00,Why does ice float?,Less dense,Gas?,neon
Ode,Ben,ben@example.org,Finished,2 March 2026 9:05,-,Why does ice float?,It is cold,Gas?,-
"""

MOODLE_GRADES = """Last name,First name,Email address,Status,Started,Grade/4.00,\
Q. 1 /2.00,Q. 2 /2.00
Ode,Ben,ben@example.org,Finished,2 March 2026 9:05,-,Requires grading,-
Park,Zoë,zoe@example.org,Finished,2 March 2026 9:00,3.00,1.00,2.00
Overall average,,,,,3.00,1.00,2.00
"""

CANVAS = """name,id,section,section_id,submitted,attempt,71: Why does ice float?,2.0,\
72: Gas?,2.0,n correct,n incorrect,score
Zoë Park,11,Bio,4,2026-03-02 10:30:00 UTC,2,Less dense,1.0,neon,2.0,1,1,3.0
Zoë Park,11,Bio,4,2026-03-02 10:00:00 UTC,1,It is cold,0.0,air,0.0,0,2,0.0
"""

GOOGLE = """Timestamp,Total score,Name,Name [Score],Name [Feedback],\
Why does ice float?,Why does ice float? [Score],Why does ice float? [Feedback]
2026/03/02 10:00,1.00 / 2,Zoë Park,-- / 0,,Less dense,1.00 / 2,Say more
2026/03/02 10:01,0.00 / 2,Ben Ode,-- / 0,,It is cold,-- / 2,
"""

BRIGHTSPACE = """Username,FirstName,LastName,Attempt #,Q #,Q Type,Q Text,Answer,Answer Match,\
Score,Out Of
zoe,Zoë,Park,1,1,WR,Why does ice float?,Less dense,,1,2
zoe,Zoë,Park,1,2,MC,Which is a gas?,neon,Checked,1,1
zoe,Zoë,Park,1,2,MC,Which is a gas?,lead,UnChecked,1,1
zoe,Zoë,Park,1,3,WR,Why is the sky blue?,Scattering,,5,5
ben,Ben,Ode,1,1,WR,Why does ice float?,It is cold,,0,2
"""

MOODLE_WORKSHEET = """Identifier,Full name,Email address,Status,Grade,Maximum Grade,\
Grade can be changed,Last modified (submission),Online text,Feedback comments
Participant 7,Zoë Park,zoe@example.org,Submitted for grading,1.00,2.00,Yes,Monday,Less dense,
Participant 2,Ben Ode,ben@example.org,Submitted for grading,,2.00,Yes,Monday,It is cold,
"""

BLACKBOARD_LONG = """Username,Last Name,First Name,Question ID,Question,Answer,Possible Points,\
Auto Score,Manual Score
zoe,Park,Zoë,Question ID 1,<p>Why does ice float?</p>,<p>Less&nbsp;dense</p>,2,0,1
zoe,Park,Zoë,Question ID 2,Gas?,neon,1,1,
ben,Ode,Ben,Question ID 1,<p>Why does ice float?</p>,It is cold,2,0,
ben,Ode,Ben,Question ID 2,Gas?,<Unanswered>,1,0,
"""

BLACKBOARD_WIDE = """Username,Last Name,First Name,\
Question ID 1,Question 1,Answer 1,Possible Points 1,Auto Score 1,Manual Score 1,\
Question ID 2,Question 2,Answer 2,Possible Points 2,Auto Score 2,Manual Score 2
zoe,Park,Zoë,Question ID 1,Why does ice float?,<p>Less dense</p>,2,,1,Question ID 2,Gas?,neon,1,1,
ben,Ode,Ben,Question ID 1,Why does ice float?,It is cold,2,,,Question ID 2,Gas?,<Unanswered>,1,0,
"""

NUMBERED = """Org Defined ID,FirstName,LastName,Q1 Text,Q1 Answer,Q1 Score,Q1 Out Of,\
Q2 Text,Q2 Answer,Q2 Score,Q2 Out Of
s1,Zoë,Park,Why does ice float?,Less dense,1,2,Gas?,neon,1,1
s2,Ben,Ode,Why does ice float?,It is cold,,2,Gas?,air,0,1
"""

MICROSOFT = """ID,Start time,Completion time,Email,Name,Total points,Quiz feedback,\
Last modified time,Your name,Points - Your name,Feedback - Your name,\
Why does ice float?,Points - Why does ice float?,Feedback - Why does ice float?
1,3/2/26 10:00:00,3/2/26 10:09:00,anonymous,,2,,,Zoë Park,,,Less dense,2,Say more
2,3/2/26 10:01:00,3/2/26 10:08:00,anonymous,,0,,,Ben Ode,,,It is cold,0,
"""


def workbook(**sheets):
    book, output = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


def upload(name, content):
    return Upload(name, content.encode() if isinstance(content, str) else content)


def zipped(files):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return output.getvalue()
