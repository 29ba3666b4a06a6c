import pytest

from durak.cli import main


@pytest.fixture
def durak(tmp_path, monkeypatch, capsys):
    """Run the command in an empty folder, and give its status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")

    def run(*arguments):
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return status, "".join(capsys.readouterr())

    return run
