import { Client, credentials } from "@grpc/grpc-js";
import { CALLS, messageType, SERVICE } from "../../lib/controller/protocol";

/** Calls the controller with our own definitions of the messages. The lab's tests use upstream's. */
export class GrpcClient {
  private readonly client: Client;

  constructor(address: string) {
    this.client = new Client(address, credentials.createInsecure(), { "grpc.enable_http_proxy": 0 });
  }

  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests reach into replies freely
  call(name: keyof typeof CALLS, request: object = {}): Promise<any> {
    const [sent, received] = [messageType(CALLS[name][0]), messageType(CALLS[name][1])];
    return new Promise((resolve, reject) =>
      this.client.makeUnaryRequest(
        `/${SERVICE}/${name}`,
        (value: object) => Buffer.from(sent.encode(value).finish()),
        (bytes) => received.toObject(received.decode(bytes), { defaults: true }),
        request,
        (error, reply) => (error ? reject(error) : resolve(reply)),
      ),
    );
  }

  close(): void {
    this.client.close();
  }
}
