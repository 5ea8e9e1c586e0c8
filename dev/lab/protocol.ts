import type { HttpOptions, HttpReply, LabProps, ProjectSettings } from "./types";

/** What the builds hand to the supervisor. All paths are folders in the cache. */
export interface Assets {
  readonly cloudRoot: string;
  readonly cloudSeed: string;
  readonly nodeImage: string;
  readonly imageStore: string;
  readonly mirror: string;
  readonly props: LabProps;
}

export interface LabStatus {
  /** PID 1 of the lab, as the host numbers it. */
  readonly pid: number;
  /** As the lab numbers it. */
  readonly supervisorPid: number;
  readonly props: LabProps;
  readonly servers: readonly { id: string; name: string; projectId: string; state: string; powered: boolean }[];
  /** What the data plane failed to build in its last pass. */
  readonly problems: readonly string[];
}

/** The calls on the supervisor's control socket. */
export interface Control {
  status(): Promise<LabStatus>;
  fetch(url: string, options: HttpOptions): Promise<HttpReply>;
  configure(projectId: string, settings: ProjectSettings): Promise<void>;
  /** Returns once the data plane reflects everything that the cloud had recorded before the call. */
  settle(): Promise<void>;
  /** A server's systemd, as the lab numbers it; null until that runs. */
  initPid(serverId: string): Promise<number | null>;
  wipeVolume(volumeId: string): Promise<void>;
  /** Starts the supervisor again, from its current source. Servers and the cloud keep running. */
  reload(assets: Assets): Promise<void>;
  stop(): Promise<void>;
}
