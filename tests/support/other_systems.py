"""Runs our speech worker on pyttsx3's real macOS or Windows driver, with the system mocked.

    python -m tests.support.other_systems nsss|sapi5 LINE...

It prints what was written for each line, or with none, the voices on offer.
A mock's "audio" is the line's own text.
"""

import sys
from collections import deque
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyttsx3

from voice.speaking import worker

DUE = deque()  # what the system will do when its loop next runs


def run_what_is_due(*_):
    """A loop with nothing to wait for would never end."""
    if not DUE:
        sys.exit("the loop waits for nothing")
    DUE.popleft()()
    return True


class NSObject:
    alloc = classmethod(lambda cls: cls())

    def init(self):
        return self


class Stopper(NSObject):
    current = None

    @classmethod
    def addRunLoopStopper_toRunLoop_(cls, stopper, loop):
        Stopper.current = stopper

    @classmethod
    def removeRunLoopStopperFromRunLoop_(cls, loop):
        Stopper.current = None

    def shouldRun(self):
        return not self.shouldStop


class Synthesizer(NSObject):
    def __getattr__(self, name):
        return lambda *_: None

    def initWithVoice_(self, voice):
        return self

    def setDelegate_(self, delegate):
        self.delegate = delegate

    def startSpeakingString_toURL_(self, text, path):
        self.unwritten = text

        def finish():
            Path(path).write_text(self.unwritten)
            self.delegate.speechSynthesizer_didFinishSpeaking_(self, True)

        DUE.append(finish)

    def stopSpeaking(self):
        self.unwritten = ""


def mock_macos():
    def schedule(_, target, *__):
        DUE.appendleft(partial(target.onPumpFirst_, None))

    foundation = MagicMock(NSObject=NSObject)
    foundation.NSURL.fileURLWithPath_ = str
    foundation.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_ = schedule
    foundation.NSRunLoop.currentRunLoop().runMode_beforeDate_ = run_what_is_due
    helper = SimpleNamespace(
        PyObjCAppHelperRunLoopStopper=Stopper,
        stopEventLoop=lambda: Stopper.current and Stopper.current.stop(),
    )
    return {
        "objc": SimpleNamespace(python_method=lambda method: method, super=super),
        "AppKit": SimpleNamespace(NSSpeechSynthesizer=Synthesizer),
        "Foundation": foundation,
        "PyObjCTools": SimpleNamespace(AppHelper=helper),
        "PyObjCTools.AppHelper": helper,
    }


class COMError(Exception):
    pass


def windows_voice(name, language):
    def attribute(key):
        if key != "Language" or language is None:
            raise COMError(key)
        return language

    return SimpleNamespace(Id=name, GetDescription=lambda: name, GetAttribute=attribute)


def mock_windows():
    """SAPI writes a file before it returns, and sends no event for it."""
    voice, comtypes = MagicMock(), MagicMock(COMError=COMError)
    languages = {"David": "409", "Sam": "409;9", "Hortense": "40C", "Blank": "", "Mute": None}
    languages |= {"Hazel": "809", "Both": "40c;1009"}
    voice.GetVoices.return_value = [windows_voice(*each) for each in languages.items()]
    voice.Voice = voice.GetVoices()[0]

    def speak(text, *_):
        Path(voice.AudioOutputStream.Open.call_args.args[0]).write_text(text)

    voice.Speak = speak
    comtypes.client.CreateObject = lambda name: voice if name == "SAPI.SPVoice" else MagicMock()
    # It pumps once more after each run has ended.
    pump = SimpleNamespace(PumpWaitingMessages=run_what_is_due)
    worker.sys = SimpleNamespace(platform="win32")
    modules = {"comtypes": comtypes, "comtypes.client": comtypes.client, "pythoncom": pump}
    return modules | {"comtypes.gen": comtypes.gen}


def main(driver, *lines):
    sys.modules.update({"nsss": mock_macos, "sapi5": mock_windows}[driver]())
    pyttsx3.init = partial(pyttsx3.init, driver)
    engine = worker.SystemEngine()
    if not lines:
        print(*engine.describe()["voices"])
    for line in lines:
        DUE.extend([lambda: None] * (driver == "sapi5"))
        print(engine.speak(line, 180, "").decode())


if __name__ == "__main__":
    main(*sys.argv[1:])
