"""The words and marks that a comment puts around a value."""

from __future__ import annotations

import re

from whatlogs.notes import phrases

_ARROW = r"(?:=+>|-+>|[→⇒⟶➞⏩]|👉️?)"
_CUE = (
    r"(?:(?:(?:this|it) )?(?:will )?(?:expected |console )?"
    r"(?:outputs?|results?|prints?|logs?|returns?|shows|alerts|gives|yields|evaluates to|displays)"
    r"(?![a-z(]|\.\w)(?: is\b)?|(?:依次|分别|会|将|正常|合法|最终|立[即刻])?"
    r"(?:输出|輸出|打印出?|返回值?|结果|結果|得到)(?:的?结果)?(?:的是|[为是])?"
    r"|出力|결과|출력|результат|вывод|выведет|верн[её]т)"
)
# Says that a value follows. A word such as "returns" may also start a description, unless a colon ends it.
LEAD = re.compile(
    rf"(?:(?P<firm>@log:|@error:|{_ARROW}|[<>=](?=\s)|{_CUE}\s*(?:[:：]|{_ARROW}))"
    rf"|{_CUE}|(?:still|now|also|again)\b,?|[✅✔✓]️?"
    rf"|[(（]{phrases.WAIT}[)）]|{phrases.WAIT}(?=\s*{_CUE}))[ \t]*",
    re.IGNORECASE,
)
# An arrow alone also leads to the answer of a question, or to a conclusion.
ARROW = re.compile(_ARROW)
# A sentence on the statement may come first: "Rounds down. Output: 3".
PREAMBLE = re.compile(rf"[^\W\d][^\n:：]{{1,60}}?(?:。|\. )(?={_CUE}\s*[:：])", re.IGNORECASE)
# After an explanation: "1 < 2 -> true", "first alert: 3", "x = 5".
LATE_LEAD = re.compile(rf"(?:{_ARROW}|[:：=,，]|\bis\b)\s*")
# The same, where the explanation is made of values itself, or is a label such as "(1)".
LATE_ARROW = re.compile(rf"(?:{_ARROW}|^\(\d\))\s*")
STEP = re.compile(r"1?\d(?:[.)]\ *|[、）])(?!(?:true|false|null|undefined|NaN)\b)[^\W\d]")
SEPARATOR = re.compile(rf"(?:[\s,，、;]|(?<=\ )\|(?=\ )|{_ARROW}|@log:|@error:|\b(?:and|then)\b|然后)*")
WORDS_IN_BRACKETS = re.compile(r"\ +\[[A-Z][a-z]+[ /][A-Za-z /]+\]")  # after a value, they are no further one
# After a comma, a value that words follow is their subject: "false，10 是数值".
SUBJECT = re.compile(r"""，\ ?(?:\d+|"[^"\n]*"|'[^'\n]*')\ ?(?:[是在以被不为会]|没有)""")
# How a remark after a value starts, or else the end of the line.
_WORD = r"(?!(?:true|false|null|undefined|NaN|Infinity|then)\b)[^\W\d]"
REMARK = re.compile(
    rf"""[ \t]*(?:[.。!;；,，]*[ \t]*(?:$|//)|[(（](?!\d+\)\ ?\[)|[-–—]+(?!\ ?[\d>])|<-|←|[;；。]|!(?!=)|:[ ]
      |[^\x00-\x7f\w…×]|{WORDS_IN_BRACKETS.pattern}
      |(?:[,，、]|\.\ )\ *(?:then\ )?{_WORD}|{SUBJECT.pattern}|因为|,\ "[^"\n]*"\ [a-z]
      |(?:because|since|as|but|not|when|after|from|instead|[io]n\ (?i:firefox|node(?:js)?))\b)
      |[ \t]+[^\x00-\x7f]|\ {{3,}}{_WORD}\w*(?:\ \w|[^\x00-\x7f])""",
    re.VERBOSE | re.MULTILINE,
)
ERROR = re.compile(
    r"(?:[❌💥✗]\s*)?(?:(?i:uncaught|throws?|thrown:?|raises)\s+(?:\(in promise\)\s+|an?\s+)?"
    r"|(?:报错|抛出|会报错|错误)[:：，,\s]*|Error:\s*){0,2}"
    r"(?P<name>(?i:(?:type|reference|syntax|range)\ ?error)|(?:[A-Z]\w{0,60})?Error)"
    r"(?![A-Za-z0-9_.]\w|\ (?:object|handl|class|instance))"
    r"|(?i:error|throws(?: an error)?|报错|抛出(?:错误|异常)|ошибка)(?=[ \t]*(?:$|[!！:：,，(（]))|报错(?=\ ?[A-Z])",
    re.MULTILINE,
)


def error_class(error: re.Match[str]) -> str:
    """The class in a match of `ERROR`, as it is really spelt. "Error" stands for any."""
    name = (error["name"] or "Error")[: -len("Error")].strip()
    return f"{name.capitalize() if name.isupper() or name.islower() else name}Error".replace("Uri", "URI")


# The value is an example, a guess, or one of several.
HEDGE = re.compile(
    r"\b(?:or|e\.g|for (?:example|instance)|something like|maybe|may|might|depend\w*|should be|if"
    r"|in (?:old|some|most)\w*)\b|\?|？|或|例如|比如|可能|如果|например|или|場合",
    re.IGNORECASE,
)
WISH = re.compile(r"\b(?:we|I)(?:'d| would) like\b|\bwould be nice\b|希望能", re.IGNORECASE)
USER_ACTS = re.compile(
    r"\b(?:user|you|visitor|someone) (?:\w+ )?(?:type|click|enter|select|press|edit|scroll|change)"
    r"|\bafter (?:a |the )?(?:click|typing)"
    r"|用户(?:输入|点击|选择|修改)|点击(?:之?后|按钮)|\b(?:some time|a while) later|一段时间",
    re.IGNORECASE,
)
