"""What is asked about and not guessed, and the look-alikes that raise no question."""

import io

import pandas as pd
import pytest

from core.reading import Ambiguity, read_table

TRIALS = "trial,a,b\n1,3.2,19\n2,3.6,24\n3,3.1,17\n4,3.7,26\n"
NAMED = "ball,a,b\nred,3.2,19\nblue,3.6,24\ngreen,3.1,17\npink,3.7,26\n"
UNNAMED = "a,b\n3.2,19\n3.6,24\n3.1,17\n3.7,26\n"
A = [3.2, 3.6, 3.1, 3.7]


def read(text, **options):
    return read_table(text.encode(), "data.csv", **options)


def as_workbook(text):
    rows = [line.split(",") for line in text.splitlines()]
    cells = pd.DataFrame(rows).map(lambda cell: float(cell) if str(cell).replace(".", "").isdigit() else cell)
    cells.to_excel(file := io.BytesIO(), header=False, index=False)
    return file.getvalue()


def column(cells, **options):
    return read("land\tsize\n" + "".join(f"L{row}x\t{cell}\n" for row, cell in enumerate(cells)), **options).frame[
        "size"
    ]


@pytest.mark.parametrize(
    "expected",
    [
        {"870": 870, "21.5k": 21_500, "33k": 33_000},
        {"190K": 190_000, "24M": 24e6, "1.4B": 1.4e9, "17M": 17e6, "3M": 3e6},
        {"$950": 950, "$1.2m": 1.2e6, "-$3.4bn": -3.4e9},
        {"850,000": 850_000, "1.2m": 1.2e6, "2.5m": 2.5e6},
        {"1,5 Mio.": 1.5e6, "830 Tsd.": 830_000, "2,1 Mrd.": 2.1e9},
        {"2.5 million": 2.5e6, "1.1 billion": 1.1e9, "700 thousand": 7e5},
        {"9800": 9800, "1.2万": 12_000, "3亿": 3e8},
        {"40k €": 40_000, "900 €": 900, "1.2M €": 1.2e6},
        {"21.5k": 21_500, "33k": 33_000},
        {"£1.2M": 1.2e6, "£3M": 3e6},
        {"220": 220, "4.7k": 4700, "1M": 1e6, "(2k)": -2000},
    ],
)
def test_multiples_are_asked_about(expected):
    with pytest.raises(Ambiguity, match="multiples=True"):
        column(expected)
    assert list(column(expected, multiples=True)) == list(expected.values())


def test_one_multiple_anywhere_is_asked_about():
    cells = ["980"] * 700 + ["12.5k"] + ["980"] * 300
    assert column(cells, multiples=True).max() == 12_500
    assert column(cells, multiples=False).max() == 980


def test_a_first_row_of_multiples_is_no_header():
    frame = read("people,income\n190k,870\n24M,21.5k\n17M,33k\n3M,40k\n", multiples=True).frame
    assert frame.iloc[0].to_dict() == {"people": 190_000, "income": 870}


@pytest.mark.parametrize(
    "expected",
    [
        {"5 k": 5, "10 k": 10},
        {"273 K": 273, "300.5 K": 300.5},
        {"1.62m": 1.62, "1.75": 1.75, "1.8 m": 1.8},
        {"0.5 M": 0.5, "2 M": 2},
        {"12.5 b": 12.5, "13": 13},
        {"12A": "12A", "12B": "12B", "14C": "14C"},
        {"25M": "25M", "31F": "31F", "40": "40", "19F": "19F", "22M": "22M"},
        {"2nd": 2, "1st": 1, "3rd": 3, "23rd": 23},
        {f"{place}th": place for place in range(4, 20)} | {"1st": 1, "22nd": 22},
        {"1er": 1, "2e": 2, "3e": 3},
        {"1re": 1, "2ème": 2, "3ème": 3},
        {"1ST": 1, "2ND": 2},
        {"1st": "1st", "2nd": "2nd", "3rd": "3rd", "Crew": "Crew"},
        {"6.6/10": 6.6, "7.1/10": 7.1, "8/10": 8},
        {"12ppb": 12, "15ppb": 15},
        {"June 2-8": "June 2-8", "June 9-15": "June 9-15", "June 16-22": "June 16-22"},
        {"6/9-15": "6/9-15", "6/16-22": "6/16-22"},
        {"Mar. 10-16": "Mar. 10-16", "Mar. 17-23": "Mar. 17-23"},
        {"10-16 März": "10-16 März", "17-23 März": "17-23 März"},
        {"10-16.03": "10-16.03", "03-09.03": "03-09.03"},
        {"Jun-13-15": pd.Timestamp("2015-06-13"), "June 20, 15": pd.Timestamp("2015-06-20")},
        {"13-6-15": pd.Timestamp("2015-06-13"), "14/6/15 10:00-02": pd.Timestamp("2015-06-14 12:00")},
    ],
)
def test_units_ordinals_and_ranges_raise_no_question(expected):
    assert list(column(expected)) == list(expected.values())


@pytest.mark.parametrize(
    "text",
    [
        f"{TRIALS}mean,3.4,21.5\nlength (cm),50,100\ng,9.79,9.68\n",
        f"{TRIALS}Länge,50,100\nSteigung,9.8,9.7\nFehler,1,2\nMasse,5,5\nk,2,3\n",
        f"{TRIALS}\nResults\nslope,2.5,\nk (N/m),25,31\n",
        f"{TRIALS},3.4,21.5\n,,\nradius (cm),,\n7,,\n",
        f"{TRIALS},3.4,21.5\n,0.29,4.2\nmass,7,8\n",
        f"{TRIALS},13.6,86\nChecked by Jo\n",
        f"{TRIALS}\n,slope,2.1\n,50,100\n",
        f"{NAMED}Class Average,3.4,21.5\npass mark,2,10\n",
        f"{TRIALS}Średnia,3.4,21.5\nUwaga,,\n",
        f"{NAMED}Average,3.4,21.5\nlength,50,100\ng,9.79,9.68\n",
        f"{NAMED}Mean time,3.4,21.5\nlength,50,100\n",
        f"{NAMED}\nlength,50,100\ng (m/s2),9.79,9.68\n",
        f"{NAMED},3.4,21.5\nradius,7,\n",
        "a,b,\n3.2,19,\n3.6,24,\n3.1,17,\n3.7,26,\n3.4,21.5,<- averages\n0.29,4.2,<- st dev\n",
        f"{UNNAMED}3.4,21.5\n\nradius,7\n",
        f"{UNNAMED}\n13.6,86\n7,\n",
        f"{UNNAMED}3.4,21.5\n0.29,4.2\n",
        "a,b,\n3.2,19,\n3.6,24,\n3.1,17,\n3.7,26,\n,,\n14.4,-27,slope and intercept\n0.5,1.8,\n",
        f"{TRIALS}x̄,3.4,21.5\ns,0.29,4.2\n2s/√n,0.29,4.2\n",
        f"{NAMED}slope,2.5,3\nintercept,1,2\n",
    ],
)
def test_working_under_a_table_is_asked_about(text):
    with pytest.raises(Ambiguity, match="keep_closing="):
        read(text)
    assert list(read(text, keep_closing=False).frame["a"]) == A
    assert len(read(text, keep_closing=True).frame) > len(A)


def test_long_working_does_not_turn_a_column_into_text():
    text = "mass,length\n1,3.2\n2,3.6\n4,4.1\nslope,0.3\nintercept,2.9\nk,33\ng,9.8\n"
    for content in (text.encode(), as_workbook(text)):
        assert list(read_table(content, "lab", keep_closing=False).frame["mass"]) == [1, 2, 4]


@pytest.mark.parametrize(
    "text",
    [
        "date,a,b\nTransform:,5,2\n1/13/01,3.2,19\n2/13/01,3.6,24\n3/13/01,3.1,17\n4/13/01,3.7,26\n",
        "year,a,b\ncode,101,102\nlag,0,1\n2001,3.2,19\n2002,3.6,24\n2003,3.1,17\n2004,3.7,26\n",
        "Jahr;a;b\nEinheit;kg;m\nGewicht;0,5;0,5\n2001;3,2;19\n2002;3,6;24\n2003;3,1;17\n2004;3,7;26\n",
        "year,a,b\ncode,1,1\nsource,tax,census\n2001,3.2,19\n2002,3.6,24\n2003,3.1,17\n2004,3.7,26\n",
        "pupil,a,b\nOut of,5,30\nWeight,0.4,0.6\nAnn,3.2,19\nBob,3.6,24\nCy,3.1,17\nDi,3.7,26\n",
        "town,a,b\n(1),(2),(3)\nArun,3.2,19\nBela,3.6,24\nChand,3.1,17\nDhar,3.7,26\n",
        "trial,a,b\n(1),(2),(3)\n1,3.2,19\n2,3.6,24\n3,3.1,17\n4,3.7,26\n",
        "a,b\n(1),(2)\n3.2,19\n3.6,24\n3.1,17\n3.7,26\n",
        "year,a,b\n1,2,3\n2001,3.2,19\n2002,3.6,24\n2003,3.1,17\n2004,3.7,26\n",
        "day,a,b\n1,2,3\n2020-01-01,3.2,19\n2020-01-02,3.6,24\n2020-01-03,3.1,17\n2020-01-04,3.7,26\n",
        "pupil,a,b\n,5,30\nAnn,3.2,19\nBob,3.6,24\nCy,3.1,17\nDi,3.7,26\n",
        "t a b\ngain 10 100\n0 3.2 19\n1 3.6 24\n2 3.1 17\n3 3.7 26\n",
        "q\ta\tb\nfactors\t1\t0\n2001 Q1\t3.2\t19\n2001 Q2\t3.6\t24\n2001 Q3\t3.1\t17\n2001 Q4\t3.7\t26\n",
    ],
)
def test_codes_under_the_header_are_asked_about(text):
    with pytest.raises(Ambiguity, match="keep_opening="):
        read(text)
    assert list(read(text, keep_opening=False).frame["a"]) == A
    assert len(read(text, keep_opening=True).frame) > len(A)


@pytest.mark.parametrize(
    "text",
    [
        f"{TRIALS}\n5,3.9,30\n6,3.3,20\n",
        f"{NAMED}\ngrey,3.9,30\nblack,3.3,20\n",
        f"{UNNAMED}\n3.9,30\n3.3,20\n",
        "x,y,z\n1,2,3\n4,5,6\n7,8,9\n2,4,8\n3,9,1\n5,1,7\n",
        f"{TRIALS}X,3.9,30\nY,3.3,20\n",
        f"{TRIALS}DNF,3.9,30\nDSQ,3.3,20\n",
        f"{TRIALS},3.9,30\n,3.3,20\n",
        f"{TRIALS}>4,3.9,30\n10+,3.3,20\n",
        f"{TRIALS}5,3.4,21.5\n6,3.3,20\n",
        f"{NAMED}Korea (South),3.9,30\nLaos,3.3,20\n",
        f"{NAMED}Mean Close,3.4,21.5\nMill End,3.3,20\n",
        f"{NAMED}Average Joe's,3.4,21.5\ngrey,3.3,20\n",
        f"{NAMED}Total Wine,3.4,21.5\ngrey,3.3,20\n",
        f"{NAMED}SD,0.29,4.2\ngrey,3.3,20\n",
        "code,a,b\nRW,3,10\nSC,3.2,19\nSD,3.7,26\nSE,3.1,17\nSG,3.7,26\nSH,3.1,17\n",
    ],
)
def test_data_that_resembles_working_is_kept(text):
    assert len(read(text).frame) == 6


@pytest.mark.parametrize(
    "text",
    [
        "state,year,law\nSC,85,0\nSC,90,0\nSD,85,0\nSD,90,0\nTN,85,1\nTN,90,1\n",
        "plate,width,age\nm,23,2\nm,23,2\nn,23,2\nn,23,2\no,21,3\no,25,1\n",
        "ill,home,age,mass\ny,n,31,70\nn,y,45,82\ny,n,28,64\nn,y,52,91\ny,n,39,77\nn,y,60,68\n",
        "part,study,score\nfirst,40,3\nsecond,40,5\nOVERALL,40,3\nOVERALL,40,9\nOVERALL,40,5\nfirst,40,8\n",
    ],
)
def test_a_code_on_several_rows_is_no_summary(text):
    assert len(read(text).frame) == 6


@pytest.mark.parametrize(
    "above",
    [
        "Spring Test One\n=======\nRest length 12.5\n=======\n",
        "Spring Test One\n",
        "Operator Jo Bloggs\nRate 10 Hz\nGain = 2\n",
        "Feder Versuch Eins\n\nLänge 12.5\nMasse 3\n\n",
        "Spring Test One\n-----\n12.5 3 7\n-----\n",
        "Spring Test One\n2024-01-05 10:00 3\n",
        "Sample,Steel,Rod\nLength,12.5,mm\n",
        "Sample;Steel;Rod\n---;---;---\n",
        "Title\tSpring\ttest\nRate\t10\tHz\n",
    ],
)
def test_settings_above_the_header_are_left_out(above):
    table = "step load length\n1 1 13.1\n2 2 13.9\n3 3.5 15\n"
    separator = next(mark for mark in ",;\t " if mark in above)
    frame = read(above + table.replace(" ", separator)).frame
    assert frame.to_dict("list") == {"step": [1, 2, 3], "load": [1, 2, 3.5], "length": [13.1, 13.9, 15]}


@pytest.mark.parametrize("label", ["Data:", "# Columns:", "#FIELDS:", "Variables:"])
def test_a_label_before_the_names_is_no_name(label):
    frame = read(f"Run 4, second try\n{label} temp rate\n20 1.5\n30 2.1\n40 3.3\n").frame
    assert frame.to_dict("list") == {"temp": [20, 30, 40], "rate": [1.5, 2.1, 3.3]}


@pytest.mark.parametrize(
    "text",
    [
        "t\tswing\n0\t0.31 0.01\n1\t0.27 0.02\n2\t0.2 0.01\n",
        "t;swing\n0;-0,31  1e-3\n1;0,27  2e-3\n2;0,2  1e-3\n",
        "t,swing\n0,31 1 2\n1,27 1 2\n2,20 1 2\n",
        "t|swing\n0|31 1\n1|27 2\n2|20 1\n",
        "t,x,y\n0,1,2\n1,3,5\n2,4 7\n3,5,9\n",
    ],
)
def test_spaces_beside_another_separator_are_pointed_out(text):
    assert any("one separator" in note for note in read(text).notes)


def test_notes_that_change_the_fit_come_first():
    text = "Café\n\nname,,y\nAnn,1,2 kg\nBob,3,9 kg\nCy,4o,4 kg\nDi,5,5 kg\nTotal,9,20 kg\n"
    notes = read_table(text.encode("cp1252"), "a.csv").notes
    expected = ["total", "“4o”", "“kg”", "no name", "title", "blank", "encoding"]
    assert all(word in note for word, note in zip(expected, notes, strict=True))
