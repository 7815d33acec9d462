"""The desk's addresses, and what each one shows or does."""

from collections import Counter
from datetime import timedelta
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from graders.desk import describing
from graders.desk.actions import ACTIONS, Form
from graders.desk.state import Desk, OpenClass
from graders.desk.view import View
from graders.grading.decisions import Ledger
from graders.grading.folder import ResultsFolder, folders_in
from graders.grading.lateness import span
from graders.grading.store import load_results
from graders.grading.term import Term, term_of
from graders.model.errors import BadInput
from graders.model.result import ClassResult
from graders.model.text import Lang, Text, tr
from graders.reports import html, overview
from graders.reports.gradebooks import term as gradebook

_TEMPLATES = Path(__file__).parent / "templates"
_ASSETS = {
    "desk.css": ("text/css", ("page.css", "report.css", "code.css", "desk.css")),
    "desk.js": ("text/javascript", ("grid.js", "desk.js")),
}
_SAVED = tr("Saved: {what}")
_UNDONE = tr("Undone: {what}")
_NO_UNDO = tr("You have nothing to undo.")
_NO_CHANGE = tr("Nothing had to change.")
_DISPUTED = tr(
    "Saved, but meanwhile {author} decided otherwise. Their decision counts until the disagreement is settled."
)
_NAMES_HIDDEN = tr("The gradebook is closed while names are hidden.")
_COMPARING = tr("Comparing the submissions. You can go on marking, and come back.")
_RECENT = 50


def render(template: str, lang: Lang, **values: Any) -> bytes:
    return html.templates(lang, _TEMPLATES).get_template(template).render(**values).encode("utf-8", "replace")


def pages(desk: Desk, root: str) -> Blueprint:
    """`root` is the start of every address, with the secret in it."""
    routes = Blueprint("desk", __name__, url_prefix=root)

    def view_of(number: int) -> View:
        if not 1 <= number <= len(desk.classes):
            abort(404)
        return View(desk, desk.classes[number - 1])

    def page(template: str, view: View, **values: Any) -> bytes:
        here = f"{root}/{desk.classes.index(view.opened) + 1}"
        values |= {"view": view, "desk": desk, "root": root, "here": here, "describing": describing}
        return render(f"{template}.html", view.results.lang, tab=template, **values)

    @routes.get("/")
    def start() -> AnyResponse:
        return redirect(f"{root}/1/")

    @routes.get("/<any('desk.css', 'desk.js'):name>")
    def asset(name: str) -> Response:
        kind, parts = _ASSETS[name]
        environment = html.templates("en", _TEMPLATES)
        assert environment.loader
        return Response("".join(environment.loader.get_source(environment, part)[0] for part in parts), mimetype=kind)

    @routes.get("/<int:number>/")
    def waiting(number: int) -> bytes:
        return page("waiting", view_of(number))

    @routes.get("/<int:number>/class")
    def whole_class(number: int) -> bytes:
        view = view_of(number)
        results = view.whole_class()
        real = {shown.student: own for shown, own in zip(results.submissions, view.results.submissions, strict=True)}
        return page("overview", view, results=results, real=real, mistakes=overview.mistakes(results))

    @routes.get("/<int:number>/student/<key>")
    def student(number: int, key: str) -> bytes:
        view = view_of(number)
        result = view.by_address.get(key) or abort(404)
        order = view.mine if view.is_mine(result.student) else view.in_order(view.results.submissions)
        place = next(index for index, other in enumerate(order) if other is result)
        return page("student", view, result=result, order=order, place=place)

    @routes.get("/<int:number>/rubric")
    def rubric(number: int) -> bytes:
        view = view_of(number)
        uses = Counter(
            (c.id, item.id) for result in view.results.submissions for c in result.criteria for item in c.picked
        )
        return page("rubric", view, uses=uses)

    @routes.get("/<int:number>/late")
    def late(number: int) -> bytes:
        view = view_of(number)
        return page("late", view, span=lambda minutes: span(timedelta(minutes=minutes)).pick(view.results.lang))

    @routes.get("/<int:number>/markers")
    def markers(number: int) -> bytes:
        view = view_of(number)
        shares = {student: marker for student, marker in view.shares.items() if student in view.by_name}
        left = Counter(marker for student, marker in shares.items() if view.by_name[student].unmarked)
        made = sorted((a for a in view.journal.actions.values() if a.decisions), key=lambda a: a.time, reverse=True)
        return page("markers", view, sizes=Counter(shares.values()), left=left, recent=made[:_RECENT])

    @routes.get("/<int:number>/similar")
    @routes.get("/<int:number>/similar/<int:nth>")
    def similar(number: int, nth: int = 1) -> bytes | Response:
        view = view_of(number)
        try:
            found = view.opened.similar()
        except BadInput as error:
            return page("notice", view, notice=error.text)
        if found is None:
            return Response(page("notice", view, notice=_COMPARING), headers={"Refresh": "1"})
        return page("alike", view, similar=found, nth=nth, result_of=lambda student: view.shown(view.by_name[student]))

    @routes.get("/<int:number>/term")
    def term(number: int) -> bytes:
        view = view_of(number)
        try:
            return page("term", view, term=_term(desk, view.opened), gradebook=gradebook)
        except BadInput as error:
            return page("notice", view, notice=error.text)

    @routes.get("/<int:number>/<any('gradebook.csv', 'gradebook-canvas.csv'):name>")
    def download(number: int, name: str) -> Response:
        view = view_of(number)
        found = _term(desk, view.opened)
        data = (
            gradebook.term_for_canvas(found).data if "canvas" in name else gradebook.term_csv(found, view.results.lang)
        )
        return Response(data, mimetype="text/csv", headers={"Content-Disposition": f"attachment; filename={name}"})

    @routes.post("/<int:number>/do/<name>")
    def decide(number: int, name: str) -> dict[str, object]:
        view = view_of(number)
        said, is_warning = _do(view, name)
        return {"said": said.pick(view.results.lang), "warning": is_warning}

    return routes


def _do(view: View, name: str) -> tuple[Text, bool]:
    """What to tell the marker, and whether it is a warning. By then the decision is on the disk."""
    desk, ledger = view.desk, view.ledger
    if name in ("anonymous", "own_share_only"):
        setattr(desk, name, request.form.get("on") == "yes")
        return Text.same(""), False
    if name == "undo":
        undone = ledger.undo(desk.marker)
        desk.schedule_reports(view.opened)
        return (_UNDONE.format(what=describing.summary(view, undone)), False) if undone else (_NO_UNDO, True)
    try:
        changes = list((ACTIONS.get(name) or abort(404))(Form(view, request.form)))
        known = int(request.form["known"])
    except ValueError:
        abort(400)
    if not changes:
        return _NO_CHANGE, False
    action = ledger.record(changes, desk.marker, known)
    desk.schedule_reports(view.opened)
    for own in action.decisions:
        if other := next((head for head in ledger.journal.heads(own.subject) if head.gist != own.gist), None):
            return _DISPUTED.format(author=other.author or "?"), True
    return _SAVED.format(what=describing.summary(view, action)), False


def _term(desk: Desk, opened: OpenClass) -> Term:
    """The term over the folders that the desk has open, and those of the same course beside them."""
    if desk.anonymous:
        raise BadInput(_NAMES_HIDDEN)
    known = {one.folder.path.resolve(): one for one in desk.classes}
    home = opened.folder.course()
    beside = [f for f in folders_in(opened.folder.path.resolve().parent) if home and f.course() == home]
    folders = {folder.path.resolve(): folder for folder in (*beside, *(one.folder for one in desk.classes))}

    def results_of(folder: ResultsFolder) -> ClassResult:
        one = known.get(folder.path.resolve())
        return (one.settled() if one else Ledger(folder, load_results(folder.graded)).settled()).results

    return term_of(list(folders.values()), home, results_of)
