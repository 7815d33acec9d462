import re

from markdown_it import MarkdownIt
from reports_support import RAW, class_of, failed, graded, hostile, school, secretive, unscored

from graders.reports.github import annotations, step_summary

MARKUP = "</pre></code>\n\n# h\n``` *a* _b_ ~~c~~ [d](e) ![f](g) <img src=x> | \\| &amp; $x$ @you :+1:\n::add-mask::x"


def test_an_annotation_points_at_the_file_in_the_repository():
    results = class_of(graded(failed(title="a, b: c", message="100%\nwrong", evidence=None, file="shop.py", line=3)))
    assert annotations(results, {"Ada Example": "work"}) == [
        "::error title=a%2C b%3A c,file=work/shop.py,line=3::shop.py, line 3%0A100%25%0Awrong"
    ]
    assert "file=" not in annotations(results)[0]


def test_each_cause_has_one_annotation_of_its_kind():
    heads = [line.split("::")[1] for line in annotations(school())]
    assert heads[:2] == ["error title=Hal Unlucky%3A not graded", "error title=Bob Sample%3A Title of change"]
    assert [head.split()[0] for head in heads[2:]] == ["error", "notice", "notice", "error", "error", "warning"]


def test_annotations_keep_within_githubs_limits():
    lines = annotations(class_of(*(graded(failed(message="x" * 9000), student=f"s{n}") for n in range(30)), unscored()))
    assert len(lines) == 10
    assert "No JDK" in lines[0]
    assert max(len(line.split("::")[2]) for line in lines) == 4096


def test_students_text_is_never_a_workflow_command():
    results = hostile()
    lines = annotations(results, {s.student: s.student for s in results.submissions})
    assert lines
    for line in lines:
        assert re.fullmatch(r"::\w+ title=[^,:\n]*(,file=[^,:\n]*,line=1)?::.*", line)
    text = "".join(lines) + step_summary(results)
    assert not [raw for raw in (*RAW, "##[") if raw in text]
    assert "::" not in step_summary(results)


def test_students_text_is_never_markup():
    def tags(text):
        return re.findall(r"<[^>]*>", MarkdownIt("js-default", {"html": True}).render(step_summary(hostile(text))))

    assert "<table>" in tags("plain")
    assert tags(MARKUP) == tags("plain")


def test_a_class_summary_is_a_table_then_the_failures():
    summary = step_summary(school())
    assert "| <code>Cy Dummy</code> | 2/4 | ✗ | ? |" in summary
    assert "| <code>Hal Unlucky</code> | not graded |" in summary
    assert summary.count("<details>") == 7


def test_one_submission_is_explained_outright_without_hidden_sessions():
    results = class_of(secretive())
    summary, (annotation,) = step_summary(results), annotations(results)
    assert "<details>" not in summary
    for text in (summary, annotation):
        assert "Title of edge" in text
        assert "SECRET" not in text


def test_a_summary_too_long_is_cut_between_students():
    summary = step_summary(school(), limit=2000)
    assert len(summary.encode()) <= 2000
    assert 0 < summary.count("<details>") == summary.count("</details>") < 7
    assert "cut short" in summary
