"""The words that notes use around their answers. Chinese and English are covered, and others in the main words only."""

import re


def _any_of(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.IGNORECASE)


_CUES = (
    r"(?<![a-z.])(?:outputs?|results?|answers?|ans|o/p|prints?|printed|logs|logged|expected|solution|console"
    r"|order|we get|you(?:'ll| will)? (?:get|see)|gives|shows|displays|yields|returns)(?![a-z(]|\.\w)"
    "|输出|輸出|打印|印出|列印|结果|結果|答案|顺序|順序|控制台|依次|返回"
    "|результат|вывод|вывед\\w*|ответ|консол[иь]|出力|答え|결과|출력|정답|salida|resultado|respuesta|saída|résultat"
    "|ausgabe|kết quả"
)
# Says that an answer follows.
CUE = re.compile(_CUES, re.IGNORECASE)
# What may stand between a cue and the first value: "is", "如下：".
AFTER_CUE = re.compile(
    r"(?:</?(?:b|strong|code|em|p|summary|br)\s*/?>|\*\*|[\s:：=，,]|-+>|=>|(?<==)>|→|—+|[为是了]|出来?|也就是|的是|如下(?:所示)?|应该?|就|分别|依次"
    r"|\b(?:is|are|will|would|be|was|of|in|on|to|the|as|follows|following|here|this|above|code|like|out|now)\b(?=[\s:]))*",
    re.IGNORECASE,
)
BARE_LABEL = re.compile(rf"\s*[\w .]{{0,12}}?(?:{_CUES})[\w ]{{0,8}}\s*(?:[:：]|$)", re.IGNORECASE)
# A short heading such as "Step-by-step analysis" stays with the snippet above it. A question starts a new one.
ANSWER_HEADING = re.compile(
    rf"^(?!.*(?:[?？题題例]|写出|请|什么|下面|以下|\b(?:what|guess|predict|question|example|quiz)\b))(?=.{{0,32}}(?:[:：]|$))"
    rf".*(?:{_CUES}|expla[in]|analysis|why|walk-?through|step.by.step|解析|分析|解释|解答|过程|思路|原因)",
    re.IGNORECASE,
)
ASKS_FOR_OUTPUT = _any_of(r"output|print|logged|\blogs?\b|console", "输出|輸出|打印|вывед|вывод|出力|출력|salida")

# A guess, a wish, a question or a variant of the code: not the author's answer.
NOT_AN_ANSWER = _any_of(
    r"\b(?:might|may|guess\w*|think|thought|seems?|if|unless|instead|wrong\w*|incorrect|mistake\w*|not|never|without"
    r"|want\w*|desired|should|ideal\w*|suppose\w*|assum\w+|intuit\w+|becomes?|otherwise|why|expect|but|rather|hope\w*)\b",
    r"n't\b|[?？❌✗×]|以为|以為|认为|猜|理想|期望|期待|预期|預期|预想|希望|想要|如果|假如|假设|若|要是|改成|改为|换成|去掉|加上|否则|不是",
    r"错误的|答错|错误答案|我的答案|第一反应|看起来|按理|照理|本应|应该|觉得|并非|不会|为什么|怎么|如何|要求|实现|使得|变成|变为",
    r"если|думал|ожида|может|もし|と思|예상|만약|\bsi\b",
)
# The answer is rough, or covers only some of the output.
PARTIAL = _any_of(
    r"\b(?:like|approx\w*|roughly|about|similar|example|e\.g|begins?|starts?|so far|first|immediately|initially|sync\w*"
    r"|callbacks?|micro\w*|macro\w*|queue|stack|step|round|tick|part|rest|remaining|after|later|now|then|next|last|only)\b",
    r"类似|大概|大约|大致|左右|部分|此时|目前|现在|这时|至此|当前|同步|异步|回调|任务|队列|[栈轮步先再]|立即|马上|然后|接着|之后|秒后|随后|继续|剩|每",
)
# The list is about something other than what is printed.
NOT_OUTPUT = _any_of(
    r"queue|stack|source|regist|written|\bsync", "队列|栈|书写|代码顺序|注册|同步|微任务|宏任务|优先级|очеред"
)
ADMITS_RACE = _any_of(
    r"\bor\b|\b(?:either|var(?:y|ies)|depend\w*|random\w*|race|sometimes|non-?deterministic|unpredictable|guarantee\w*)\b",
    "或|可能|不确定|不一定|不固定|不稳定|随机|取决|有时|两种|情况|竞态|или|иногда|зависит",
)
GUESS_OVER = _any_of(r"\b(?:actual\w*|real\w*|correct|in fact)\b", "实际|實際|正确|事实上|其实|真正|真实")
POINTS_AHEAD = _any_of(r"[:：]\W*$", r"\b(?:next|following|below)\b", "下面|以下|下列|再看")
OTHER_ENGINE = _any_of(
    r"firefox|safari|\bdeno\b|\bbun\b|\bie ?\d*\b|火狐|babel|polyfill|bluebird|\breact\b|\bvue\b|小程序"
)
CONNECTIVE = _any_of(
    r"(?:and|then|finally|lastly|first(?:ly)?|next|followed by|after that|y|и|затем|потом)\b",
    "然后|接着|最后|首先|其次|之后|随后|以及|[和再先及与]|输出|打印",
)
WAIT = (
    r"(?:(?:after|wait|in|at|about|约|大约|隔|等待?|过了?|延迟|第)\s*)*[\d.一两二三四五]+\s*(?:ms|s|secs?|seconds?|秒钟?|毫秒)(?![a-z])"
    r"\s*(?:later|delay|pause|[之以]?后|时)?"
)
TIMES = re.compile(
    r"\(?\s*(?:(?P<word>twice|thrice)|[x×*]\s?(?P<after>\d+)|(?P<count>\d+|two|three|four|five|ten|[两二三四五六十])\s*(?:times|[个次遍]))\s*\)?",
    re.IGNORECASE,
)
COUNTS = {"twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4, "five": 5, "ten": 10}
COUNTS |= {"两": 2, "二": 2, "三": 3, "四": 4, "五": 5, "六": 6, "十": 10}
