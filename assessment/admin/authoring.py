"""What the question page's script calls: tryouts of unsaved rubrics, and rejected suggestions."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.urls import reverse

from assessment import jobs, new_points, suggestions
from assessment.admin.question_form import QuestionEditor
from assessment.admin.scope import person_of
from assessment.models import Course, Question, Tryout
from scoring import question as scoring
from scoring.text import MAX_ANSWER_LENGTH


def start_tryout(request: HttpRequest, question: Question) -> HttpResponse:
    editor = QuestionEditor(request.POST, question, Course.objects.none())
    definition, text = editor.definition(), request.POST.get("sample", "").replace("\x00", "")
    if definition is None:
        error = f"The question cannot be tried yet. {editor.faults()[0].text}"
        return JsonResponse({"error": error}, status=400)
    if len(text) > MAX_ANSWER_LENGTH:
        return JsonResponse(
            {"error": f"The limit is {MAX_ANSWER_LENGTH:,} characters."}, status=400
        )
    content = definition.model_dump(mode="json") | {"id": str(question.pk)}
    tryout = question.tryouts.create(author=person_of(request), content=content, text=text.strip())
    jobs.queue_tryouts(question=question, live=bool(tryout.text), asks_llm=tryout.asks_llm)
    return JsonResponse(
        {"next": reverse("admin:assessment_question_tried", args=[question.pk, tryout.pk])}
    )


def tryout_result(request: HttpRequest, question: Question, pk: int) -> HttpResponse:
    tryout = get_object_or_404(Tryout, pk=pk, question=question, author=person_of(request))
    if tryout.result is None:
        progress = None if tryout.text else jobs.progress_of(jobs.Kind.TRY_OUT, question)
        return JsonResponse({"next": request.path, "progress": progress})
    shown = dict(tryout.result)
    if not tryout.text:
        edited = scoring.Question.model_validate(tryout.content)
        shown["ticked"] = len(new_points.to_carry(question, tryout.author, edited))
    return JsonResponse({"html": render_to_string("assessment/tryout.html", shown)})


def reject_suggestion(request: HttpRequest, question: Question) -> HttpResponse:
    offered = {
        str(suggestion.key): suggestion.key for suggestion in suggestions.suggestions(question)
    }
    if key := offered.get(request.POST.get("key", "")):
        suggestions.reject(question=question, key=key)
    return JsonResponse({})
