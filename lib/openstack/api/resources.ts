// The fields of OpenStack's resources that this library reads.

export interface Resource {
  readonly id: string;
  readonly name?: string | null;
  readonly description?: string | null;
  readonly tags?: readonly string[];
  readonly metadata?: Readonly<Record<string, string>>;
}

export interface Server extends Resource {
  readonly status: string;
  readonly "OS-EXT-STS:power_state"?: number;
  readonly "OS-EXT-STS:task_state"?: string | null;
  readonly fault?: { readonly message: string };
}

export interface LoadBalancer extends Resource {
  readonly vip_port_id: string;
  readonly provisioning_status: string;
}

export interface FloatingIp extends Resource {
  readonly floating_ip_address: string;
  readonly port_id: string | null;
}

export interface Port extends Resource {
  readonly network_id?: string;
  readonly device_id: string;
  readonly device_owner?: string;
  readonly security_groups: readonly string[];
}

export interface Volume extends Resource {
  readonly status: string;
  readonly attachments: readonly { readonly server_id: string }[];
}

export interface VolumeSnapshot extends Resource {
  readonly status: string;
  readonly volume_id: string;
}
