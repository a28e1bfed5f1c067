"""The client that runs a served notebook's cells."""

import asyncio
import time

import zmq
import zmq.asyncio
from jupyter_client.session import Session

from widgets.hosting.server.kernels import PageClient


def test_a_reply_that_comes_just_before_a_send_is_still_read():
    async def exchange(kernel, socket):
        session = Session()
        channel = PageClient().shell_channel_class(socket, session)
        waiting = asyncio.create_task(channel.get_msg())
        await asyncio.sleep(0.05)
        Session(key=session.key).send(kernel, "execute_reply")
        time.sleep(0.05)  # it arrives while the loop is busy with an Output widget's message
        channel.send(session.msg("comm_msg"))
        return await asyncio.wait_for(waiting, 5)

    with zmq.Context() as context, context.socket(zmq.DEALER) as kernel:
        kernel.bind("inproc://shell")
        with zmq.asyncio.Context.shadow(context).socket(zmq.DEALER) as socket:
            socket.connect("inproc://shell")
            assert asyncio.run(exchange(kernel, socket))["msg_type"] == "execute_reply"
