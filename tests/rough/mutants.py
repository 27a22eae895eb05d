"""Seeded damage to XML, JSON and bytes, and the rule that every reader keeps under it."""

import copy
import json
import random
import traceback
from xml.etree import ElementTree

from iso_runner import InputError
from tests.soak import SOAK

NUMBERS = [0, -1, 1, 2, 7, 64, 255, 256, 2048, 2049, 16_384, 65_536, 10**6, 10**9, -(10**9), 0.5, -0.5, 1e-300, 1e308]
NUMBERS += [2**31 - 1, 2**31, -(2**31), 2**32 - 1, 2**32, 2**63 - 1, 2**63, -(2**63), 2**64, 10**30, 10**400]
NUMBERS += [float("nan"), float("inf"), float("-inf")]
WORDS = ["", " ", "x", "true", "all", "1,2", "0,0 0,0", "64x64", "#ff00ff", "#00000000", "rgb(999,0,0)", "%s{0}"]
WORDS += ["Жук 漢字 🧟", "٣", "²", "a\nb", "1" * 5000, "x" * 300, ".", "..", "/", "a/b", "C:\\a", "builtin:"]
WORDS += ["builtin:" + "x" * 300, "builtin:none", "builtin:cellar", "file:///", "file:///a%00"]
NOT_XML = ["a\0b", "\ud800", "\udce9", "builtin:\0", "builtin:\ud800"]
SHAPES = [None, True, False, [], {}, [[]], [0], [0, 0], [1, 2, 3], {"": {}}]


def mutate_bytes(content, dice):
    at = dice.randrange(min(len(content), dice.choice([40, 120, len(content)])) or 1)
    if dice.random() < 0.25:  # a zip file or a TIFF keeps its table of contents at the end
        at = max(len(content) - 1 - dice.randrange(200), 0)
    match dice.randrange(6):
        case 0:
            return content[: dice.randrange(len(content) or 1)]
        case 1:
            return content[:at] + content[at + dice.randint(1, 20) :]
        case 2:
            return content[:at] + dice.choice([b"\0\0\0\0", b"\xff\xff\xff\xff", b"\x7f\xff"]) + content[at + 4 :]
    changed = bytearray(content or b"\0")
    for place in (at, *(dice.randrange(len(changed)) for _ in range(dice.randrange(4)))):
        changed[place] ^= 1 << dice.randrange(8)
    return bytes(changed)


def mutate_xml(content, dice):
    root = ElementTree.fromstring(content)
    for _ in range(dice.choice([1, 1, 2, 3, 5])):
        parents = {child: parent for parent in root.iter() for child in parent}
        elements = list(root.iter())
        element, other = dice.choice(elements), dice.choice(elements)
        slots = [(each, name) for each in elements for name in each.attrib]
        if not slots:
            break
        (holder, name), (lender, lent) = dice.choice(slots), dice.choice(slots)
        match dice.randrange(16):
            case 0:
                del holder.attrib[name]
            case 1:
                holder.set(name, lender.get(lent))
            case 2:
                element.set(lent, str(dice.choice([lender.get(lent), *NUMBERS])))
            case 3 if element in parents:
                parents[element].remove(element)
            case 4 if element in parents:
                parents[element].append(copy.deepcopy(element))
            case 5:
                element.append(copy.deepcopy(other))
            case 6:
                element.tag = other.tag
            case 7 if texts := [each for each in elements if (each.text or "").strip()]:
                element = dice.choice(texts)
                parts = element.text.split(",")
                parts[dice.randrange(len(parts))] = str(dice.choice(NUMBERS * 2 + WORDS))
                element.text = ",".join(parts)
            case 8 | 9:
                holder.set(name, dice.choice(WORDS))
            case _:
                numeric = [slot for slot in slots if slot[0].get(slot[1]).lstrip("-")[:1].isdigit()]
                holder, name = dice.choice(numeric or slots)
                holder.set(name, str(dice.choice(NUMBERS)))
    return ElementTree.tostring(root, encoding="utf-8")


def _slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _slots(value[key])


def mutate_json(content, dice):
    top = [json.loads(content)]
    for _ in range(dice.choice([1, 1, 1, 2, 3])):
        slots = list(_slots(top))
        (holder, key), (lender, lent) = dice.choice(slots), dice.choice(slots)
        match dice.randrange(14):
            case 0 if holder is not top:
                del holder[key]
            case 1:
                holder[key] = copy.deepcopy(lender[lent])
            case 2:
                holder[key] = dice.choice([[holder[key]], {"value": holder[key]}])
            case 3 if isinstance(holder, list):
                holder.append(copy.deepcopy(holder[key]))
            case 3:
                holder[dice.choice(WORDS + NOT_XML)] = holder.pop(key)
            case 4:
                holder[key] = copy.deepcopy(dice.choice(SHAPES + NUMBERS + WORDS))
            case _ if isinstance(holder[key], str):
                holder[key] = dice.choice(WORDS + NOT_XML * 2)
            case _:
                holder, key = dice.choice([s for s in slots if isinstance(s[0][s[1]], int | float)] or slots)
                holder[key] = dice.choice(NUMBERS)
    return json.dumps(top[0]).encode()


def mutate(content, dice):
    by_structure = {b"<": mutate_xml, b"{": mutate_json}.get(content[:1], mutate_bytes)
    return (by_structure if dice.random() < 0.92 else mutate_bytes)(content, dice)


def fuzz(files, use, cases, named):
    """Damages one of `files` for each case. `use` must then work, or raise an InputError that holds one of `named`."""
    originals, faults, worked = {file: file.read_bytes() for file in files}, {}, 0
    for case in range(cases * SOAK):
        dice = random.Random(case)
        file = dice.choice(files)
        file.write_bytes(mutate(originals[file], dice))
        try:
            use(file, dice)
            worked += 1
        except InputError as error:
            if not any(str(name) in str(error) for name in named) or "memory" in str(error):
                faults.setdefault(str(error)[-40:], f"case {case}, {file.name}: {str(error)[-300:]!a}")
        except Exception as error:
            stack = traceback.extract_tb(error.__traceback__)[-4:]
            where = " > ".join(f"{frame.filename.rpartition('/')[2]}:{frame.lineno}" for frame in stack)
            faults.setdefault(where, f"case {case}, {file.name}: {ascii(error)[:200]} at {where}")
        file.write_bytes(originals[file])
    assert not faults, "\n".join(faults.values())
    assert worked, "every case was refused, so nothing behind the first check was tried"
