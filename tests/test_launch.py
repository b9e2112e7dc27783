import os
import subprocess
import sys
import urllib.request

import pytest

import launch
from benchmarks.rig import serve
from ui.lessons import ROOT


def test_flags_pass_through_untouched():
    assert launch.streamlit_flags(["--server.port", "9"]) == ["--server.port", "9"]


def test_classroom_listens_widely_and_names_the_address(monkeypatch, capsys):
    monkeypatch.setattr(launch, "room_addresses", lambda: ["192.0.2.7", "192.0.2.8"])
    flags = launch.streamlit_flags(["--classroom", "--server.port=9"])
    assert flags == ["--server.address=0.0.0.0", "--browser.serverAddress=192.0.2.7", "--server.port=9"]
    assert "192.0.2.8" in capsys.readouterr().out


def test_classroom_with_no_network_says_so(monkeypatch):
    monkeypatch.setattr(launch, "room_addresses", list)
    with pytest.raises(SystemExit, match="on no network"):
        launch.streamlit_flags(["--classroom"])


def test_the_wheel_holds_one_package_that_serves_and_imports_from_any_folder(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--target", site]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True, capture_output=True)
    assert {path.name.split("-")[0] for path in site.iterdir()} == {"bin", "likelihood_lab"}

    monkeypatch.setenv("PYTHONPATH", str(site))
    library = (
        "from likelihood_lab.core import fit, load, read_table; c = load('cars'); print(round(fit(c.x, c.y).aic, 2))"
    )
    assert subprocess.check_output([sys.executable, "-c", library], cwd=tmp_path, text=True).strip() == "419.16"
    command = site / "bin" / ("likelihood-lab.exe" if os.name == "nt" else "likelihood-lab")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    # Static files are served only if the packaged configuration was found.
    with serve(command=[str(command)], folder=tmp_path) as address:
        assert b"export function mount" in direct.open(f"{address}/app/static/explorer/index.js").read()
