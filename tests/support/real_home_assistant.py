"""A real Home Assistant, with our service as its agent. Its own Python runs this file.

    python real_home_assistant.py PORT

It reads {"text", "wakes"} a line at a time, and prints each reply. `wakes` starts a conversation,
as the wake word does. Everything stays on loopback, and nothing for discovery is set up.
"""

import asyncio
import json
import socket
import sys
import tempfile

from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.helpers import area_registry, chat_session, device_registry
from homeassistant.setup import async_setup_component

LOOPBACK = "127.0.0.1"


async def started(folder):
    with socket.create_server((LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]
    hass = core.HomeAssistant(folder)
    loader.async_setup(hass)
    hass.config.skip_pip, hass.config.internal_url = True, f"http://{LOOPBACK}:{port}"
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    config = {"http": {"server_host": [LOOPBACK], "server_port": port}}
    for domain in ("homeassistant", "http", "media_player", "wyoming"):
        assert await async_setup_component(hass, domain, config), domain
    await hass.async_start()
    return hass


async def add_our_service(hass, port):
    from homeassistant.components import assist_pipeline as assist

    flows = hass.config_entries.flow
    form = await flows.async_init("wyoming", context={"source": "user"})
    done = await flows.async_configure(form["flow_id"], {"host": LOOPBACK, "port": port})
    assert (done["type"], done["title"]) == ("create_entry", "Play by Ear"), done
    await hass.async_block_till_done()
    await assist.async_update_pipeline(
        hass,
        assist.async_get_pipeline(hass),
        conversation_engine="conversation.play_by_ear",
        conversation_language="en",
        prefer_local_intents=True,
    )
    # Some of its sentences are only for a speaker that is in a room.
    devices, room = (
        device_registry.async_get(hass),
        area_registry.async_get(hass).async_create("Den"),
    )
    speaker = devices.async_get_or_create(
        config_entry_id=done["result"].entry_id, identifiers={("wyoming", "speaker")}
    )
    return devices.async_update_device(speaker.id, area_id=room.id).id


async def has_a_use_for(hass, speaker, text):
    """Whether it is one of its own sentences, which a home with the right devices would take."""
    from homeassistant.components import conversation

    said = conversation.ConversationInput(text, core.Context(), None, speaker, None, "en", "")
    agent = conversation.get_agent_manager(hass).default_agent
    return bool(await agent.async_recognize_intents(said, strict_intents_only=True))


async def turn(hass, speaker, text, conversation):
    from homeassistant.components import assist_pipeline as assist

    events, stage = [], assist.PipelineStage.INTENT
    run = assist.PipelineRun(
        hass,
        context=core.Context(),
        pipeline=assist.async_get_pipeline(hass),
        event_callback=events.append,
        start_stage=stage,
        end_stage=stage,
    )
    with chat_session.async_get_chat_session(hass, conversation, context=None) as chat:
        said = assist.PipelineInput(run=run, session=chat, intent_input=text, device_id=speaker)
        await said.execute(validate=True)
    (end,) = (event.data for event in events if event.type == "intent-end")
    return chat.conversation_id, {
        "text": end["intent_output"]["response"]["speech"]["plain"]["speech"],
        "listens": end["intent_output"]["continue_conversation"],
        "could_be_taken": await has_a_use_for(hass, speaker, text),
        "is_ours": not end["processed_locally"],
    }


async def main(folder, port):
    hass, conversation = await started(folder), None
    speaker = await add_our_service(hass, port)
    while line := await asyncio.to_thread(sys.stdin.readline):
        said = json.loads(line)
        conversation, reply = await turn(
            hass, speaker, said["text"], None if said["wakes"] else conversation
        )
        print(json.dumps(reply), flush=True)
    await hass.async_stop(force=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as config:
        asyncio.run(main(config, int(sys.argv[1])))
