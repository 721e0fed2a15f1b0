"""A private PipeWire server, behind a speakerphone that takes only 16 kHz in and 48 kHz out.

Its microphone and loudspeaker claim to be on different cards. Give `env` to a subprocess.
"""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.recordings import by_libsndfile
from tests.support.running import ROOT

PATIENCE_S = 30
_PLUG_IN = "usr/lib*/**/libasound_module_pcm_pipewire.so"
_NODE = """{{ factory = adapter, args = {{ factory.name = support.null-audio-sink,
    node.name = {}, media.class = {}, audio.position = [ {} ], alsa.card = "{}" }} }}"""
_MODULES = "protocol-native metadata spa-node-factory client-node access adapter link-factory"
_SERVER = f"""
context.properties = {{ core.daemon = true, core.name = pipewire-0, support.dbus = false }}
context.spa-libs = {{
    audio.convert.* = audioconvert/libspa-audioconvert, support.* = support/libspa-support }}
context.modules = [ {" ".join(f"{{ name = libpipewire-module-{m} }}" for m in _MODULES.split())}
    {{ name = libpipewire-module-session-manager }} ]
context.objects = [
    {{ factory = metadata, args = {{ metadata.name = default }} }}
    {{ factory = spa-node-factory,
       args = {{ factory.name = support.node.driver, node.name = clock, priority.driver = 9 }} }}
    {_NODE.format("speaker", "Audio/Sink", "FL FR", 0)}
    {_NODE.format("microphone", "Audio/Source/Virtual", "MONO", 1)} ]
"""
_ALSA = """
pcm_type.pipewire {{ lib "{}" }}
pcm.!default {{
    type asym
    capture.pcm {{ type pipewire; capture_node microphone; rate 16000 }}
    playback.pcm {{ type pipewire; playback_node speaker; rate 48000 }}
}}
"""


class PipeWire:
    def __enter__(self):
        # script/test unpacks the plug-in, since Debian will not install it beside PulseAudio.
        plug_in = next((ROOT / ".venv/pipewire-alsa").glob(_PLUG_IN), "")
        plug_in = plug_in or next(Path("/usr/lib").glob(f"*/alsa-lib/{Path(_PLUG_IN).name}"))
        self._folder = folder = Path(tempfile.mkdtemp(prefix="pipewire-"))
        (folder / "server.conf").write_text(_SERVER)
        (folder / "alsa.conf").write_text(_ALSA.format(plug_in))
        self.env = os.environ | {
            "PIPEWIRE_RUNTIME_DIR": str(folder),
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "PULSE_SERVER": "unix:/nonexistent",
        }
        self._processes = []
        try:
            self._start("pipewire", "-c", folder / "server.conf")
            self._until("pw-cli", "info", "0")
            # Only its policy: the usual configuration would take the machine's real cards.
            self._start("wireplumber", "-c", "policy.conf")
            for role, node in (("sink", "speaker"), ("source", "microphone")):
                default = f"default.audio.{role}", f'{{"name": "{node}"}}', "Spa:String:JSON"
                self._until("pw-metadata", "0", *default)
            self._until("wpctl", "inspect", "@DEFAULT_AUDIO_SOURCE@")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.kill()
            process.wait()
        shutil.rmtree(self._folder, ignore_errors=True)

    def speak(self, samples):
        (clip := self._folder / "clip.wav").write_bytes(by_libsndfile(samples, 16_000))
        named = "{ node.name = mouth }"
        player = self._start("pw-play", "--target", "0", "--properties", named, clip)
        self._until("pw-link", "mouth:output_MONO", "microphone:input_MONO")
        player.wait(PATIENCE_S)

    def _start(self, *command):
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_STATE_HOME"), str(self._folder))
        env = self.env | private | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        self._processes.append(subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL))
        return self._processes[-1]

    def _until(self, *command):
        deadline = time.monotonic() + PATIENCE_S
        while subprocess.run(command, env=self.env, capture_output=True).returncode:
            assert time.monotonic() < deadline, f"PipeWire never answered {command}"
            time.sleep(0.05)
