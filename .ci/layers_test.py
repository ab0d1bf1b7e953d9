import tempfile
import unittest
from pathlib import Path

from layers import faults


class LayersTest(unittest.TestCase):
    def check(self, low="", high="", low_uses=""):
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            for name, text in ("low", low), ("high", high):
                (root / "core" / name).mkdir(parents=True)
                (root / "core" / name / f"{name}.h").write_text(text)
            listing = (
                f"low\tSTANDARD\t{low_uses}\t{root}/core/low/low.h\n"
                f"high\tCORE\tlow\t{root}/core/high/high.h\n"
            )
            return "\n".join(faults(root, listing))

    def test_downward_includes_pass(self):
        self.assertEqual(self.check(high='#include "core/low/low.h"\n#include <QString>'), "")

    def test_an_upward_include_fails(self):
        self.assertIn("no part that low uses", self.check(low='#include "core/high/high.h"'))
        self.assertIn("no part that low uses", self.check(low="#include <core/high/high.h>"))

    def test_an_include_needs_its_path(self):
        self.assertIn("low.h", self.check(high='#include "low.h"'))
        self.assertIn("low.h", self.check(high='#include "../low/low.h"'))

    def test_plain_code_sees_no_qt(self):
        self.assertIn("plain C++", self.check(low="#include <qt6/QtCore/QString>"))
        self.assertIn("plain C++", self.check(low_uses="Qt6::Core"))

    def test_a_circle_fails(self):
        self.assertIn("uses itself", self.check(low_uses="high"))

    def test_two_types_of_one_name_fail(self):
        twin = "namespace luofang {\nstruct Twin {\n};\n}"
        self.assertIn("luofang::Twin", self.check(low=twin, high=twin))
