"""Compiles the search kernel. All else about the package is in pyproject.toml."""

from Cython.Build import cythonize
from setuptools import Extension, setup

kernel = Extension("wordworm.search.kernel", ["src/wordworm/search/kernel.py"])
extensions = cythonize([kernel], include_path=["src"])  # type: ignore[no-untyped-call]
for extension in extensions:
    # With no C compiler the install goes on, and the kernel is interpreted. This is set last
    # because cythonize() does not carry it over.
    extension.optional = True

setup(ext_modules=extensions)
