"""An audit of an exercise in both directions: no right program loses a point, and no broken one keeps them all."""

from graders.authoring.audit.plan import audit
from graders.authoring.audit.report import Group, Level, Remark, Report

__all__ = ["Group", "Level", "Remark", "Report", "audit"]
