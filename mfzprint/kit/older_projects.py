"""Keeps a project of format 1 building, whatever is in the files and columns that it ignored.

Those are read if they are sound. One that brings an error is left out, with a warning.
"""

from mfzprint.core.messages import phrase
from mfzprint.core.problems import Problem, Problems
from mfzprint.kit.documents import context_for, document_names, make_documents
from mfzprint.kit.faces import Faces
from mfzprint.kit.imposing import put_on_sheets
from mfzprint.kit.pieces import lay_out
from mfzprint.kit.project import Project
from mfzprint.kit.project_reader import ProjectReader
from mfzprint.reading.additions import Additions, Spot, spot

Errors = dict[tuple[Spot, str], Problem]


def read_leniently(reader: ProjectReader) -> Project:
    additions = Additions()
    whole = reader.read(additions)
    all_errors = _errors(whole) if additions.met else {}
    if not all_errors:
        return whole
    left_out, warnings = set(additions.met), Problems()
    project = reader.read(Additions(left_out))
    errors = _errors(project)
    for addition, place in additions.met.items():  # what others depend on comes first
        trial = reader.read(Additions(left_out - {addition}))
        found = _errors(trial)
        if brought := [problem for key, problem in found.items() if key not in errors]:
            _, at, key, values = brought[0]
            fault = phrase(key, **values)
            warnings.warn(at, "general.left-out", what=place.in_words(), fault=fault)
        else:
            project, errors = trial, found
            left_out.remove(addition)
    if errors.keys() - all_errors.keys():  # the rest depends on it, so it is meant to be read
        return whole
    project.problems.extend(warnings)
    return project


def _errors(project: Project) -> Errors:
    """Those of reading, and those that only show when the pieces are laid out."""
    options = project.options({})
    context = context_for(project, options)
    faces = Faces(context)
    for name, document in make_documents(
        project, document_names(project, options), context
    ).items():
        put_on_sheets(lay_out(name, document, faces, options), faces, context)
    errors = (problem for problem in context.problems if problem.severity == "error")
    return {(spot(problem.place), problem.key): problem for problem in errors}
