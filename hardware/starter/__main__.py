"""python -m hardware.starter rewrites the guide's tables, its pictures and the templates."""

from hardware import GENERATED
from hardware.starter import circuit
from hardware.starter.pages import PAPERS_MM, write_templates
from hardware.starter.tables import with_tables
from hardware.starter.wiring_picture import wiring_picture

DOCS = GENERATED.parents[1] / "docs"

guide = DOCS / "starter.md"
guide.write_text(with_tables(guide.read_text("utf-8")), "utf-8")
for name, section in circuit.SECTIONS.items():
    (DOCS / "images" / f"starter-{name}.svg").write_text(wiring_picture(section()), "utf-8")
for paper in PAPERS_MM:
    write_templates(GENERATED / "starter" / f"templates-{paper}.pdf", paper)
