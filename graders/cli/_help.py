"""The commands, and what `--help` says of them. Listing them imports none."""

from graders.model.text import tr

FOR_STUDENTS = {
    "check": tr("Check your program, and explain what is wrong."),
    "replay": tr("Play a failing session again, turn by turn."),
    "list": tr("List the exercises."),
    "doctor": tr("Say what this computer can run, and what to install."),
}
SECTIONS = {
    tr("For students"): FOR_STUDENTS,
    tr("To make an exercise"): {
        "init": tr("Start a course."),
        "new": tr("Make an exercise from your solution, or from a template."),
        "copy": tr("Copy a bundled exercise into the course."),
        "add": tr("Add a session or a call to an exercise."),
        "verify": tr("Audit an exercise with right and wrong programs."),
        "pack": tr("Make the kit that students check their work with."),
        "gradescope": tr("Make a Gradescope autograder."),
        "fingerprint": tr("Print the fingerprints of methods that must not change."),
        "schema": tr("Print the JSON Schema of a spec, for editors."),
    },
    tr("To grade a class"): {
        "run": tr("Grade a class, and write its marks and feedback."),
        "show": tr("Show why a student got their mark."),
        "review": tr("Answer the questions that the grader was unsure of."),
        "override": tr("Set a student's score by hand."),
        "serve": tr("Open the marking desk in your browser."),
        "share": tr("Divide the class among markers."),
        "similar": tr("Show submissions that share much of their code."),
        "export": tr("Write results for Moodle, Canvas or a spreadsheet."),
        "gradebook": tr("Write one gradebook over all the exercises."),
        "github": tr("Show results in GitHub Actions."),
    },
}
COMMANDS = sorted(name for section in SECTIONS.values() for name in section)
