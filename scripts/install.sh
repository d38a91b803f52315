#!/bin/sh
# Create .venv with the versions of requirements.lock. With --upgrade, first move that file to the latest releases.
set -eu
cd "$(dirname "$0")/.."
python=${PYTHON:-python3}
required_version=$(cat .python-version)

# pyenv reads .python-version, and its `python3` fails in this directory if that version is not installed.
python=$(cd / && "$python" -c 'import sys; print(sys.executable)')

if ! command -v uv >/dev/null; then
    if [ ! -x .cache/uv/bin/uv ]; then
        "$python" -m venv .cache/uv
        .cache/uv/bin/python -m pip install --quiet uv
    fi
    PATH=$PWD/.cache/uv/bin:$PATH
    # uv does not read pip's settings, so give it the mirror that pip has just used.
    index_url=${PIP_INDEX_URL:-$(.cache/uv/bin/python -m pip config get global.index-url 2>/dev/null || true)}
    if [ -n "$index_url" ]; then export UV_DEFAULT_INDEX="${UV_DEFAULT_INDEX:-$index_url}"; fi
fi

if ! .venv/bin/python -c "import sys; sys.exit(not sys.version.startswith('$required_version.'))" 2>/dev/null; then
    # uv finds the required version or downloads it. A package mirror has no interpreters; there the locked versions
    # go into Python 3.15, on which they run although metricflow does not declare it.
    if ! uv venv --quiet --clear --python "$required_version" .venv 2>/dev/null; then
        if ! "$python" -c 'import sys; sys.exit(sys.version_info[:2] != (3, 15))'; then
            echo "ga4kit requires Python $required_version, and uv could not download it. Install it and run make again." >&2
            exit 1
        fi
        echo "Python $required_version is not installed and could not be downloaded, so .venv uses $python." >&2
        uv venv --quiet --clear --no-project --python "$python" .venv
    fi
fi

if [ "${1:-}" = --upgrade ]; then
    uv pip compile --quiet --upgrade --universal --no-annotate --custom-compile-command "make lock" \
        --python-version "$required_version" --group dev pyproject.toml --output-file requirements.lock
fi
uv pip install --quiet --python .venv --exact --no-deps --compile-bytecode --requirements requirements.lock --editable .
