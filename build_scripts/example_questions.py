"""The questions of the example fractions bank."""

from example_forms import (
    EQUIVALENT,
    MIXED,
    add_or_subtract,
    add_or_subtract_mixed,
    divide,
    extreme,
    missing_numerator,
    multiply,
    multiply_mixed,
    part_of_sum,
    same_value,
    share_of,
    simplify,
    to_improper,
    to_mixed,
)

_LARGEST = "Which fraction is the largest?"
_SMALLEST = "Which fraction is the smallest?"
_SAME_TOP = "With the same numerator, a larger denominator means smaller parts"
_HALF = "Compare each with one half"
_NEARLY_WHOLE = "Each is one part short of a whole, and a smaller missing part leaves more"
_RENAME = "Write them all with the same denominator"
_CONVERT = "Write them all as mixed numbers"

QUESTIONS = [
    *map(simplify, ["6/8", "10/15", "12/20", "18/24", "14/35", "15/40"]),
    missing_numerator("2/3", 12),
    missing_numerator("3/4", 20),
    missing_numerator("2/5", 15),
    missing_numerator("5/6", 18),
    missing_numerator("3/8", 32),
    missing_numerator("4/7", 21),
    same_value("3/5", 2),
    same_value("2/7", 3),
    same_value("5/8", 4),
    same_value("3/4", 3, "{} of a pizza is left. Which fraction is the same amount of pizza?"),
    same_value("2/5", 4, "{} of a garden is grass. Which fraction is the same share of the garden?"),
    same_value("2/3", 5, "A battery is {} full. Which fraction shows the same charge?"),
    extreme(_LARGEST, "1/3, 1/5, 1/8, 1/10", _SAME_TOP),
    extreme(_SMALLEST, "1/2, 1/4, 1/6, 1/9", _SAME_TOP),
    extreme(_LARGEST, "3/4, 3/5, 3/8, 3/10", _SAME_TOP),
    extreme(_SMALLEST, "2/3, 2/5, 2/7, 2/11", _SAME_TOP),
    extreme("Four ribbons are measured in metres. Which is the longest?", "5/6, 5/8, 5/9, 5/12", _SAME_TOP),
    extreme("Four paths are measured in kilometres. Which is the shortest?", "4/5, 4/7, 4/9, 4/15", _SAME_TOP),
    extreme(_LARGEST, "2/3, 3/8, 4/10, 5/12", _HALF),
    extreme(_SMALLEST, "5/12, 2/3, 3/4, 3/5", _HALF),
    extreme(_LARGEST, "3/4, 4/9, 5/11, 7/20", _HALF),
    extreme("Which is the largest share of the same jug of juice?", "3/5, 1/3, 4/11, 6/14", _HALF),
    extreme("Which is the smallest share of the same cake?", "7/16, 2/3, 4/5, 5/8", _HALF),
    extreme(_LARGEST, "2/3, 4/5, 5/6, 9/10", _NEARLY_WHOLE),
    extreme(_SMALLEST, "3/4, 6/7, 7/8, 11/12", _NEARLY_WHOLE),
    extreme("Which is the largest part of the same journey?", "3/4, 4/5, 7/8, 8/9", _NEARLY_WHOLE),
    extreme(_LARGEST, "3/4, 2/3, 7/12, 1/2", _RENAME, (EQUIVALENT,)),
    extreme(_SMALLEST, "5/8, 3/4, 11/16, 13/16", _RENAME, (EQUIVALENT,)),
    extreme(_LARGEST, "4/5, 7/10, 3/4, 13/20", _RENAME, (EQUIVALENT,)),
    extreme(_SMALLEST, "5/18, 1/3, 4/9, 1/2", _RENAME, (EQUIVALENT,)),
    extreme(
        "Four nails are measured in inches. Which is the longest?", "7/8, 3/4, 13/16, 11/16", _RENAME, (EQUIVALENT,)
    ),
    extreme(
        "Four bags are weighed in kilograms. Which mass is the smallest?", "7/12, 2/3, 5/8, 3/4", _RENAME, (EQUIVALENT,)
    ),
    extreme("Which number is the largest?", "7/2, 2 3/4, 13/5, 3 1/8", _CONVERT, (MIXED,)),
    extreme("Which number is the smallest?", "11/8, 1 2/3, 5/2, 2 1/5", _CONVERT, (MIXED,)),
    extreme("Which number is the largest?", "4 1/3, 15/4, 19/6, 7/2", _CONVERT, (MIXED,)),
    extreme("Four ropes are measured in metres. Which is the shortest?", "2 1/6, 9/4, 8/3, 3 1/10", _CONVERT, (MIXED,)),
    extreme("Four jumps are measured in metres. Which is the longest?", "10/3, 2 7/8, 14/5, 17/10", _CONVERT, (MIXED,)),
    add_or_subtract("3/7", "+", "2/7"),
    add_or_subtract("4/9", "+", "1/9"),
    add_or_subtract("6/11", "+", "3/11"),
    add_or_subtract("8/15", "+", "5/15"),
    add_or_subtract("4/5", "−", "1/5"),
    add_or_subtract("7/9", "−", "2/9"),
    add_or_subtract("8/13", "−", "3/13"),
    add_or_subtract("5/7", "−", "3/7"),
    add_or_subtract(
        "3/5", "+", "1/5", "A painter paints {} of a wall, then another {} of the wall. How much of it is painted?"
    ),
    add_or_subtract(
        "5/9", "+", "2/9", "{} of a field has wheat and {} has oats. How much of the field has one of these crops?"
    ),
    add_or_subtract(
        "4/10",
        "+",
        "3/10",
        "A hiker walks {} of a trail before lunch and {} of it after. How much of the trail is that?",
    ),
    add_or_subtract(
        "7/8", "−", "2/8", "A bottle holds {} of a litre. A cook pours out {} of a litre. How many litres are left?"
    ),
    add_or_subtract("9/12", "−", "2/12", "A tank is {} full. A trip uses {} of a full tank. How full is the tank now?"),
    add_or_subtract(
        "6/7",
        "−",
        "2/7",
        "One plank is {} of a metre long and another is {} of a metre. What is the difference, in metres?",
    ),
    add_or_subtract("1/2", "+", "1/3"),
    add_or_subtract("1/4", "+", "3/8"),
    add_or_subtract("2/5", "+", "1/4"),
    add_or_subtract("1/6", "+", "3/4"),
    add_or_subtract("3/4", "−", "1/3"),
    add_or_subtract("7/10", "−", "2/5"),
    add_or_subtract("5/6", "−", "1/4"),
    add_or_subtract(
        "2/3", "+", "1/4", "A recipe uses {} of a cup of milk and {} of a cup of cream. How many cups is that in all?"
    ),
    add_or_subtract(
        "7/8", "−", "1/2", "A ribbon is {} of a metre long. {} of a metre is cut off. How many metres are left?"
    ),
    add_or_subtract(
        "1/3", "+", "2/5", "{} of a class walks to school and {} of it cycles. What fraction walks or cycles?"
    ),
    multiply("2/3", "4/5"),
    multiply("3/4", "3/5"),
    multiply("2/7", "3/5"),
    multiply("5/6", "1/4"),
    multiply(
        "3/4",
        "1/2",
        "{} of a cake is left. The guests eat {} of what is left. What fraction of the whole cake do they eat?",
    ),
    multiply("2/5", "2/3", "A rug is {} of a metre wide and {} of a metre long. What is its area, in square metres?"),
    share_of("3/4", 24, "What is {} of {}?"),
    share_of("2/5", 30, "{} of the {} students in a class play an instrument. How many students is that?"),
    share_of("5/8", 40, "A reader has finished {} of a book of {} pages. How many pages is that?"),
    share_of("2/3", 60, "A lesson lasts {} of an hour. An hour has {} minutes. How many minutes does the lesson last?"),
    divide("3", "1/4"),
    divide("1/3", "2"),
    divide("2/5", "3/4"),
    divide("3/7", "2/3"),
    divide(
        "6", "1/3", "A rope {} metres long is cut into pieces that are each {} of a metre. How many pieces are there?"
    ),
    divide("1/2", "4", "{} of a pie is shared equally among {} people. What fraction of the whole pie does each get?"),
    multiply("2/3", "3/8", simplest=True),
    multiply("4/5", "5/6", simplest=True),
    multiply("3/10", "5/9", simplest=True),
    multiply("6/7", "7/8", simplest=True),
    multiply("4/9", "3/10", simplest=True),
    *map(to_improper, ["2 1/3", "3 2/5", "1 3/4", "4 1/6", "2 5/8", "5 2/3", "3 4/7"]),
    *map(to_mixed, ["7/3", "11/4", "17/5", "13/6", "23/8", "19/7", "29/9"]),
    add_or_subtract_mixed("1 3/5", "+", "2 4/5"),
    add_or_subtract_mixed("2 5/7", "+", "1 4/7"),
    add_or_subtract_mixed("4 1/5", "−", "1 3/5"),
    add_or_subtract_mixed("5 2/7", "−", "2 6/7"),
    add_or_subtract_mixed(
        "1 2/3",
        "+",
        "3 2/3",
        "A bus trip takes {} hours and a train trip takes {} hours. How many hours is that in all?",
    ),
    add_or_subtract_mixed(
        "6 1/9", "−", "3 5/9", "A roll has {} metres of cloth. A tailor uses {} metres. How many metres are left?"
    ),
    add_or_subtract_mixed("1 1/2", "+", "2 2/3"),
    add_or_subtract_mixed("2 3/4", "+", "1 5/8"),
    add_or_subtract_mixed("4 1/4", "−", "1 2/3"),
    add_or_subtract_mixed("3 1/2", "−", "1 4/5"),
    add_or_subtract_mixed(
        "3 2/3", "+", "1 3/4", "Two parcels weigh {} kg and {} kg. How many kilograms do they weigh together?"
    ),
    add_or_subtract_mixed(
        "5 1/3", "−", "2 1/2", "A can holds {} litres of paint. A room needs {} litres. How many litres will be left?"
    ),
    multiply_mixed("2 1/3", "4"),
    multiply_mixed("1 2/5", "3"),
    multiply_mixed("1 1/2", "2 1/2"),
    multiply_mixed("2 1/4", "1 2/3"),
    multiply_mixed("2 3/4", "3", "One loaf needs {} cups of flour. How many cups do {} loaves need?"),
    multiply_mixed(
        "3 1/2", "1 1/4", "A flower bed is {} metres long and {} metres wide. What is its area, in square metres?"
    ),
    part_of_sum("1/5", "2/5", "1/2"),
    part_of_sum("2/7", "3/7", "2/3"),
    part_of_sum("4/9", "1/9", "2/3"),
    part_of_sum(
        "3/8",
        "2/8",
        "1/3",
        "A jug gets {} of a litre of juice and {} of a litre of water. "
        "Then {} of the drink is poured out. How many litres are poured out?",
    ),
]
