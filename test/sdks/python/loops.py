"""Tool loops as the Python SDKs' users write them. None knows of Turnfold.

Usage: loops.py LOOP TASK_FILE. Prints the last answer, and the session that each answer named.
"""

import json
import sys
from pathlib import Path

task = json.loads(Path(sys.argv[2]).read_text(encoding="utf-8"))
tool = task["tool"]
sessions = []


def connect(sdk, client_class, base_url):
    def note_session(response):
        if response.is_success:
            sessions.append(response.headers.get("x-turnfold-session"))

    # With no retries of its own, an SDK fails on any error that it is shown.
    http_client = sdk.DefaultHttpxClient(event_hooks={"response": [note_session]})
    return client_class(base_url=base_url, api_key=task["apiKey"], max_retries=0, http_client=http_client)


# Each SDK takes a second or more to import, so a run imports only its own.
def openai_client():
    import openai

    return connect(openai, openai.OpenAI, task["origin"] + "/v1")


def anthropic_client():
    import anthropic

    return connect(anthropic, anthropic.Anthropic, task["origin"])


def read(path: str) -> str:
    """Reads one page."""
    return task["pages"][path]


def ask(resource, request, final):
    if not task["stream"]:
        return resource.create(**request)
    with resource.stream(**request) as stream:
        return getattr(stream, final)()


def text_of(reply):
    return "".join(block.text for block in reply.content if block.type == "text")


def function_tool():
    return {"name": tool["name"], "description": tool["description"], "parameters": tool["schema"]}


def chat():
    client = openai_client()
    history = [{"role": "system", "content": task["system"]}, {"role": "user", "content": task["prompt"]}]
    request = {
        "model": task["model"],
        "max_completion_tokens": task["maxTokens"],
        # The streaming helper takes strict tools only.
        "tools": [{"type": "function", "function": {**function_tool(), "strict": True}}],
        "messages": history,
    }
    while True:
        message = ask(client.chat.completions, request, "get_final_completion").choices[0].message
        if not message.tool_calls:
            return message.content
        call = message.tool_calls[0]
        page = read(**json.loads(call.function.arguments))
        history += [message, {"role": "tool", "tool_call_id": call.id, "content": page}]


def responses():
    client = openai_client()
    history = [{"role": "user", "content": task["prompt"]}]
    request = {
        "model": task["model"],
        "max_output_tokens": task["maxTokens"],
        "instructions": task["system"],
        "tools": [{"type": "function", **function_tool()}],
        "input": history,
    }
    while True:
        response = ask(client.responses, request, "get_final_response")
        call = next((item for item in response.output if item.type == "function_call"), None)
        if not call:
            return response.output_text
        page = read(**json.loads(call.arguments))
        history += [*response.output, {"type": "function_call_output", "call_id": call.call_id, "output": page}]


def messages_request(tools):
    return {
        "model": task["model"],
        "max_tokens": task["maxTokens"],
        "system": task["system"],
        "tools": tools,
        "messages": [{"role": "user", "content": task["prompt"]}],
    }


def messages():
    client = anthropic_client()
    request = messages_request(
        [{"name": tool["name"], "description": tool["description"], "input_schema": tool["schema"]}]
    )
    while True:
        reply = ask(client.messages, request, "get_final_message")
        call = next((block for block in reply.content if block.type == "tool_use"), None)
        if not call:
            return text_of(reply)
        result = {"type": "tool_result", "tool_use_id": call.id, "content": read(**call.input)}
        request["messages"] += [
            {"role": "assistant", "content": reply.content},
            {"role": "user", "content": [result]},
        ]


def runner():
    from anthropic import beta_tool

    request = messages_request([beta_tool(read)])
    return text_of(anthropic_client().beta.messages.tool_runner(**request, stream=task["stream"]).until_done())


LOOPS = {"chat": chat, "responses": responses, "messages": messages, "runner": runner}
print(json.dumps({"answer": LOOPS[sys.argv[1]](), "sessions": sessions}))
