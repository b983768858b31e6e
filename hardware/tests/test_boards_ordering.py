"""The files that a maker uploads describe the very boards that were checked."""

import csv
import re
import shutil
import zipfile
from pathlib import Path

import pytest
import shapely
from PIL import Image

from hardware import cost
from hardware.electronics import pin_one
from hardware.electronics.circuit.arena_board import arena_board
from hardware.electronics.circuit.main_board import main_board
from hardware.electronics.circuit.model import Placed
from hardware.electronics.circuit.square_board import square_board
from hardware.electronics.jlc import CORRECTIONS_DEG
from hardware.electronics.kicad.checks import violations
from hardware.tests.boards import BOARDS, NAMES, board, needs

COMPONENTS_AIM_USD = 70
GUIDE = Path(__file__).parents[2] / "docs" / "building.md"
# Written afresh, by package, from where JLCPCB's library has pin 1 at no rotation.
JLC_PIN_ONE = {
    "SOT-23": (1, -1),
    "TSSOP": (-1, -1),
    "SOIC": (-1, -1),
    "LED_WS2812B-2020": (-1, 1),
    "D_SMF": (-1, 0),
}
NOT_BOUGHT = ("MH", "TP", "FID")


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def gerber(name, ending):
    with zipfile.ZipFile(BOARDS / name / f"{name}-gerbers.zip") as archive:
        return archive.read(f"{name}-{ending}").decode()


def to_tenths(points):
    return {(round(x + 0.001, 1), round(y + 0.001, 1)) for x, y in points}


@pytest.mark.parametrize("design", [main_board(), arena_board(), square_board()], ids=NAMES)
def test_the_board_was_built_from_todays_parts(design):
    built = {ref: (part.value, part.name) for ref, part in board(design.name).footprints.items()}
    assert built == {p.reference: (p.kind.value, p.kind.footprint) for p in design.parts}


@needs("kicad-cli")
@pytest.mark.parametrize("name", NAMES)
def test_kicad_finds_nothing_wrong(name):
    assert violations(BOARDS / name) == []


@needs("kicad-cli")
def test_kicad_notices_a_schematic_that_the_board_does_not_follow(tmp_path):
    copy = shutil.copytree(BOARDS / "test", tmp_path / "test")
    sheet = copy / "bank_1.kicad_sch"
    sheet.write_text(sheet.read_text("utf-8").replace('"HALL1"', '"HALL2"', 1), "utf-8")
    kinds = {violation.partition(":")[0] for violation in violations(copy)}
    assert {"pin_to_pin", "net_conflict"} <= kinds


@pytest.mark.parametrize("name", NAMES)
def test_the_gerbers_have_every_pad_in_its_place_and_on_its_net(name):
    flashes, pad, net = set(), None, None
    for line in gerber(name, "F_Cu.gtl").splitlines():
        if found := re.fullmatch(r"%TO\.P,([^,]+),([^,*]+).*", line):
            pad = found.groups()
        elif found := re.fullmatch(r"%TO\.N,(.*)\*%", line):
            net = found[1].replace("\\u007E", "~")
        elif line == "%TD*%":
            pad = None
        elif pad and (found := re.fullmatch(r"X(-?\d+)Y(-?\d+)D03\*", line)):
            at = to_tenths([(int(found[1]) / 1e6, int(found[2]) / 1e6)]).pop()
            flashes.add((*pad, net, at))
    assert flashes == {
        (reference, pad.number, pad.net, to_tenths([pad.placed[:2]]).pop())
        for reference, part in board(name).footprints.items()
        for pad in part.pads
        if pad.number
    }


@pytest.mark.parametrize("name", NAMES)
def test_the_drill_files_have_every_hole(name):
    drills = gerber(name, "PTH.drl") + gerber(name, "NPTH.drl")
    holes = [(float(x), float(y)) for x, y in re.findall(r"^X(\S+?)Y(\S+)$", drills, re.MULTILINE)]
    pads = [pad for part in board(name).footprints.values() for pad in part.pads]
    assert to_tenths(pad.placed[:2] for pad in pads if pad.is_drilled) <= to_tenths(holes)


@pytest.mark.parametrize("name", NAMES)
def test_pick_and_place_puts_every_surface_mount_part_on_top(name):
    bom = rows(BOARDS / name / f"{name}-bom.csv")
    optional = {row["Designator"] for row in bom if row["Optional"]}
    expected = {
        reference: pytest.approx(part.placed[:3], abs=0.01)
        for reference, part in board(name).footprints.items()
        if not (part.pads[0].is_drilled or reference in optional or reference.startswith("TP"))
    }
    placements = rows(BOARDS / name / f"{name}-pick-and-place.csv")
    assert {row["Layer"] for row in placements} == {"top"}
    assert expected == {
        row["Designator"]: (float(row["Mid X"]), float(row["Mid Y"]), float(row["Rotation"]))
        for row in placements
    }


@pytest.mark.parametrize("name", NAMES)
def test_the_bom_has_a_part_number_for_everything_on_the_board(name):
    listed = {
        reference: row["Comment"]
        for row in rows(BOARDS / name / f"{name}-bom.csv")
        for reference in row["Designator"].split(",")
        if reference and row["Part number"]
    }
    assert listed == {
        reference: part.value
        for reference, part in board(name).footprints.items()
        if not reference.startswith(NOT_BOUGHT)
    }


def test_the_components_are_within_their_cost_aim():
    costs = [float(row["Estimated USD"]) for row in rows(BOARDS / "whole-game-bom.csv")]
    assert 0 < sum(costs) <= COMPONENTS_AIM_USD


def test_the_guide_publishes_the_itemised_cost():
    assert cost.table() in GUIDE.read_text(encoding="utf-8")
    assert cost.savings_table() in GUIDE.read_text(encoding="utf-8")


def test_the_guide_names_the_parts_that_are_cheaper_to_solder_by_hand():
    guide = " ".join(GUIDE.read_text(encoding="utf-8").split())
    for order in cost.builds()["Both games"]:
        few = cost.few_and_unpolarised(order)
        assert not set(few) & set(CORRECTIONS_DEG), "the test board must still prove each rotation"
        references = [part.reference for part in order.fitted if part.kind in few]
        references.sort(key=lambda name: (name[0], int(name[1:])))
        assert not few or f"`{order.board.name}`: {', '.join(references)}." in guide


@pytest.mark.parametrize("name", NAMES)
def test_jlcpcbs_two_files_list_just_the_surface_mount_parts(name):
    bom, placements = (rows(BOARDS / name / f"{name}-jlc-{kind}.csv") for kind in ("bom", "cpl"))
    expected = sorted(
        reference
        for reference, part in board(name).footprints.items()
        if not (part.pads[0].is_drilled or reference.startswith(NOT_BOUGHT) or reference == "U12")
    )
    assert sorted(row["Designator"] for row in placements) == expected
    assert sorted(each for row in bom for each in row["Designator"].split(",")) == expected
    numbers = [row["LCSC Part #"] for row in bom]
    assert all(re.fullmatch(r"C\d+", number) for number in numbers)
    assert len(set(numbers)) == len(numbers)


@pytest.mark.parametrize("name", NAMES)
def test_a_part_placed_jlcpcbs_way_has_its_pin_1_on_pad_1(name):
    for row in rows(BOARDS / name / f"{name}-jlc-cpl.csv"):
        part = board(name).footprints[row["Designator"]]
        placed = Placed(*(float(row[column]) for column in ("Mid X", "Mid Y", "Rotation")))
        assert placed[:2] == pytest.approx(part.placed[:2], abs=0.01)
        if row["Designator"][0] not in "RCF":
            (corner,) = (way for package, way in JLC_PIN_ONE.items() if package in part.name)
            pad = next(pad for pad in part.pads if pad.number == "1")
            offset = (pad.placed.x_mm - placed.x_mm, pad.placed.y_mm - placed.y_mm)
            seen = Placed(0, 0, -placed.turn_deg).point(*offset)
            assert tuple((mm > 0.1) - (mm < -0.1) for mm in seen) == corner, row["Designator"]


@pytest.mark.parametrize("design", [main_board(), arena_board(), square_board()], ids=NAMES)
def test_the_pin_1_picture_marks_that_pad_of_every_sensor_and_led_and_no_other(design):
    frame = pin_one.Frame(design)
    with Image.open(BOARDS / design.name / f"{design.name}-pin-1.png") as picture:
        for reference, part in board(design.name).footprints.items():
            if re.fullmatch(r"[HDQ]\d+", reference):
                colours = {p.number: picture.getpixel(frame.pixel(p.placed[:2])) for p in part.pads}
                assert [pin for pin in colours if colours[pin] == pin_one.PIN_ONE] == ["1"]


@pytest.mark.parametrize("name", NAMES)
def test_three_fiducials_span_the_board(name):
    marks = [p.placed[:2] for ref, p in board(name).footprints.items() if ref.startswith("FID")]
    everything = shapely.MultiPoint([part.placed[:2] for part in board(name).footprints.values()])
    assert len(marks) == 3
    assert shapely.Polygon(marks).area > everything.convex_hull.area / 7
