"""Do the tests bite? `python -m tests.mutants [FILE...]` mutates the rules, saves and sensing.

Each mutant is made in the memory of a forked process, which runs those of its package's quick
tests that reach the changed line. No file is touched. It needs `os.fork`, so not Windows.
"""

import __future__

import ast
import functools
import gc
import mmap
import os
import signal
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from host_sim.simulator.pico import blinka_backend
from tests.mutations import mutations

TESTS = Path(__file__).resolve().parent
PACKAGE = TESTS.parent / "firmware" / "lib" / "hallboard"
EQUIVALENTS = TESTS / "equivalent_mutants.txt"
_FIRMWARE = TESTS / "firmware"
_RULES_TESTS = ("dice", "eyecatcher", "records", "roll", "scurry", "seek", "settlement", "turn")
QUICK_TESTS = {
    "rules": [_FIRMWARE / "rules" / f"test_{name}.py" for name in _RULES_TESTS],
    "saves": [_FIRMWARE / "saves" / f"test_{name}.py" for name in ("formats", "store")],
    "sensing": [_FIRMWARE / "sensing"],
}
LEAST_CAUGHT = 0.95
_SPARE_CPU_S = 0.5  # a test that takes this much longer than it did when traced has hung


def listed_equivalents():
    """Each stands under a comment that gives the reason."""
    lines = EQUIVALENTS.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def label(path):
    return path.relative_to(PACKAGE).as_posix()


def kind(name):
    """Which of QUICK_TESTS a file belongs to, by its label. Each game has a save of its own."""
    return "saves" if name.endswith(("/save.py", "/restore.py")) else name.partition("/")[0]


def compiled(source, path):
    return compile(source, str(path), "exec", __future__.annotations.compiler_flag)


@functools.cache
def modules_to_reload():
    """In the order of their imports, with their code: each may hold names from those before it."""
    paths = {
        module: Path(module.__file__).resolve()
        for name, module in sys.modules.items()
        if name.startswith(("hallboard.", "tests.")) and not name.startswith("tests.mut")
    }
    return [(module, path, compiled(path.read_bytes(), path)) for module, path in paths.items()]


class Campaign:
    """A pytest plugin: runs the tests once to see what they reach, and then against each mutant."""

    def __init__(self, paths):
        self.trees = {path: ast.parse(path.read_bytes()) for path in paths}
        self.equivalents = listed_equivalents()
        self.counts = {}  # by file
        self.hangs = 0
        self._in_child = False
        self._reached_by = defaultdict(set)  # by file name and line
        self._cpu_s = {}  # by test
        self._running = mmap.mmap(-1, 4)  # which test the child is in

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if self._in_child and call.excinfo:
            os._exit(1)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        for test in session.items:
            self._trace(test)
        if session.testsfailed:
            return True
        modules_to_reload()
        gc.freeze()
        for path in self.trees:
            own = QUICK_TESTS[kind(label(path))]
            tests = [test for test in session.items if any(map(test.path.is_relative_to, own))]
            self._attack(path, sorted(tests, key=self._cpu_s.get))
        return True

    def _trace(self, test):
        names = {str(path) for path in self.trees}

        def note(frame, _event, _argument):
            if frame.f_code.co_filename not in names:
                return None
            self._reached_by[frame.f_code.co_filename, frame.f_lineno].add(test)
            return note

        start_s = time.process_time()
        sys.settrace(note)
        test.ihook.pytest_runtest_protocol(item=test, nextitem=None)
        sys.settrace(None)
        self._cpu_s[test] = time.process_time() - start_s

    def _attack(self, path, tests):
        if self._catcher(path, None, tests):
            pytest.exit(f"the tests fail on {label(path)} as it is, once it is reloaded")
        counts = self.counts[label(path)] = Counter()
        unmet = {name for name in self.equivalents if name.startswith(label(path))}
        for mutation in mutations(self.trees[path]):
            reaching = set().union(*[self._reached_by[str(path), n] for n in mutation.lines])
            chosen = [test for test in tests if test in reaching] or tests
            name = f"{label(path)} {mutation.name}"
            if catcher := self._catcher(path, mutation, chosen):
                counts["caught"] += 1
                tests.sort(key=lambda test: test is not catcher)  # likely to catch the next one too
            elif name in unmet:
                counts["equivalent"] += 1
                unmet.remove(name)
            else:
                counts["missed"] += 1
                print(f"\nmissed at line {mutation.line}: {name}", end="", flush=True)
        for name in sorted(unmet):
            print(f"\nlisted as equivalent, but caught or gone: {name}", end="")

    def _catcher(self, path, mutation, tests):
        """The test that fails or hangs, if any. A mutant that does not import fails the first."""
        self._running[:] = bytes(4)
        if child := os.fork():
            failed = os.waitpid(child, 0)[1]
            self.hangs += os.WIFSIGNALED(failed)
            return tests[int.from_bytes(self._running)] if failed else None
        try:
            self._in_child = True
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            signal.setitimer(signal.ITIMER_PROF, _SPARE_CPU_S)
            self._reload(path, mutation)
            for number, test in enumerate(tests):
                self._running[:] = number.to_bytes(4)
                signal.setitimer(signal.ITIMER_PROF, self._cpu_s[test] + _SPARE_CPU_S)
                test.ihook.pytest_runtest_protocol(item=test, nextitem=None)
            os._exit(0)
        finally:
            os._exit(1)

    def _reload(self, mutated_path, mutation):
        if mutation:
            mutation.apply()
        mutant = compiled(ast.fix_missing_locations(self.trees[mutated_path]), mutated_path)
        stale = False
        for module, path, code in modules_to_reload():
            stale = stale or path == mutated_path
            if stale:
                exec(mutant if path == mutated_path else code, vars(module))


def report(counts_by_file):
    """Returns the share of behaviour-changing mutants that were caught."""
    rows = defaultdict(Counter)
    for name, counts in counts_by_file.items():
        rows[kind(name)] += counts
    rows["all"] = sum(rows.values(), Counter())
    print(f"\n{'':8}mutants  caught  equivalent  missed     raw  behaviour-changing")
    for name, counts in rows.items():
        caught, equivalent, missed = counts["caught"], counts["equivalent"], counts["missed"]
        share = caught / (caught + missed)
        print(
            f"{name:8}{counts.total():7}{caught:8}{equivalent:12}{missed:8}"
            f"{caught / counts.total():8.1%}{share:20.1%}"
        )
    return share


def main(arguments):
    every = [path for name in QUICK_TESTS for path in sorted(PACKAGE.glob(f"{name}/*.py"))]
    every += sorted([*PACKAGE.glob("games/*/save.py"), *PACKAGE.glob("games/*/restore.py")])
    paths = [Path(argument).resolve() for argument in arguments] or every
    if strangers := [str(path) for path in paths if path not in every]:
        sys.exit(f"not a module of the rules, saves or sensing: {', '.join(strangers)}")
    if not hasattr(os, "fork"):
        sys.exit("mutation testing needs os.fork: use Linux, macOS or WSL")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    blinka_backend.install()  # as conftest.py would
    campaign = Campaign(paths)
    tests = dict.fromkeys(str(test) for path in paths for test in QUICK_TESTS[kind(label(path))])
    options = ["-qq", "--capture=no", "--noconftest", "--assert=plain", "-p", "no:cacheprovider"]
    if pytest.main([*options, *tests], plugins=[campaign]) != pytest.ExitCode.OK:
        sys.exit("the tests have to pass before they can catch anything")
    share = report(campaign.counts)
    print(f"{campaign.hangs} of those caught ran out of time")
    if share < LEAST_CAUGHT:
        sys.exit(f"fewer than {LEAST_CAUGHT:.0%} of the behaviour-changing mutants were caught")


if __name__ == "__main__":
    main(sys.argv[1:])
