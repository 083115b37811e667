"""Reads a DXF file with ezdxf, and prints its lines as short straight pieces: LAYER X1 Y1 X2 Y2."""
import sys

import ezdxf
from ezdxf import path

drawing = ezdxf.readfile(sys.argv[1])
audit = drawing.audit()
if audit.has_errors or audit.has_fixes or drawing.header["$INSUNITS"] != ezdxf.units.MM:
    sys.exit("the file is damaged, or not in millimetres")
for entity in drawing.modelspace():
    points = list(path.make_path(entity).flattening(0.002))
    for a, b in zip(points, points[1:]):
        print(entity.dxf.layer, a.x, a.y, b.x, b.y)
