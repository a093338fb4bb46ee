"""Times calibration, scoring and replay from Python and on the command line: python -m tests.benchmarks.engine"""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from cdcat_desktop import calibrate, replay, save_bank, score
from tests import reference
from tests.simulated import q_frame, random_bank, random_responses

TARGET_SECONDS = {"ecpe": 0.5, "sim-2000x330": 0.5}


def seconds(work):
    """The median of five runs, or of as many as start within three seconds."""
    times = []
    while len(times) < 5 and sum(times) < 3:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def command(*arguments):
    return partial(subprocess.run, [sys.executable, "-m", "cdcat_desktop", *arguments], check=True, capture_output=True)


def data_sets():
    for path in sorted(reference.FOLDER.glob("*/responses.csv")):
        if path.parent.name != "adaptive":
            yield path.parent.name, *reference.frames(path.parent.name)
    for people, items, attributes in [(300, 40, 4), (20_000, 20, 5), (100_000, 300, 8)]:
        bank = random_bank(items, attributes, seed=people)
        yield "simulated", random_responses(bank, people, correlation=0.5), q_frame(bank)


def time_calibration(folder):
    print("| Data | People × items, attributes | `calibrate()` | `cdcat calibrate` |\n|---|---|--:|--:|")
    missed = []
    for name, responses, q in data_sets():
        responses.to_csv(folder / "r.csv", float_format="%.0f")
        q.to_csv(folder / "q.csv")
        api = seconds(partial(calibrate, responses, q, "2lr"))
        cli = seconds(command("calibrate", folder / "r.csv", folder / "q.csv", "--out", folder / "b.cdbank"))
        print(f"| {name} | {len(responses):,} × {len(q)}, {q.shape[1]} | {api:.2f} s | {cli:.1f} s |", flush=True)
        if api > TARGET_SECONDS.get(name, api):
            missed.append(name)
    return missed


def time_scoring(folder):
    print("\n| People | `score()` | `cdcat score` | `replay()` | `cdcat replay` |\n|--:|--:|--:|--:|--:|")
    bank = random_bank(330, 5)
    save_bank(bank, folder / "b.cdbank")
    files = folder / "b.cdbank", folder / "r.csv", "--out", folder / "out.csv"
    for people in (1, 5000, 100_000):
        responses = random_responses(bank, people)
        responses.to_csv(folder / "r.csv")
        jobs = [
            partial(score, bank, responses),
            command("score", *files),
            partial(replay, bank, responses, length=30),
            command("replay", *files, "--length", "30"),
        ]
        print(f"| {people:,} |", " | ".join(f"{seconds(job):.2f} s" for job in jobs), "|", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        too_slow = time_calibration(Path(scratch))
        time_scoring(Path(scratch))
    sys.exit(f"Over the target: {', '.join(too_slow)}" if too_slow else 0)
