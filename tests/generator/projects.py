"""Projects that are set up as users do it: a ga4kit.yml, then `ga4kit generate`."""

from ga4kit.generate import generate
from tests.support.project import NO_MODULES, Project


def configured(root, text, rows=(), **variables):
    project = Project(root, rows, **{"ga4kit_modules": NO_MODULES, **variables})
    reconfigure(project, text)
    return project


def reconfigure(project, text):
    project.write_project_file()
    project.write("ga4kit.yml", text)
    generate(project.root)


def outcomes(result):
    """Each test's status and number of failures, by name."""
    return {run.node.name: (str(run.status), run.failures) for run in result.result if run.node.resource_type == "test"}
