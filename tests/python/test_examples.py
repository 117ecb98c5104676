import re
import subprocess
import sys

import nbclient
import nbformat

import tickade


def test_the_notebook_runs_and_draws(root, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(root / "examples/python/stars.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=tmp_path, startup_timeout=120)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 3


def test_the_agent_learns_snake(root, tmp_path):
    command = [
        sys.executable,
        root / "examples/python/learn_snake.py",
        "--steps",
        "400000",
        "--out",
        tmp_path,
    ]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    curve = [float(line.split()[-1]) for line in printed.splitlines()[1:-1]]
    assert curve[0] < 10
    assert curve[-1] > 80
    assert tickade.load_replay(tmp_path / "snake-learned.tkr").scores[0] > curve[-1]
    assert (tmp_path / "snake-learning.png").read_bytes().startswith(b"\x89PNG")


def test_the_manuals_code_runs(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.DOTALL)
    offline = [block for block in blocks if "Board(" not in block]
    assert len(offline) >= 3
    exec("\n".join(offline), {})
