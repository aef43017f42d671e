"""What the browser tests and benchmarks share: building and serving the site, finding browsers, and using the page."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
