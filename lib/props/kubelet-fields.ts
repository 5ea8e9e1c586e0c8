import { z } from "zod";
import { parseDuration } from "../util/duration";

export interface KubeletField {
  readonly schema: z.ZodType;
  /** What to give, in words. */
  readonly expected: string;
}

const goDuration = z.string().refine((value) => parseDuration(value) !== undefined && !value.includes("d"));

const BY_TYPE: readonly (KubeletField & { readonly names: string })[] = [
  {
    schema: z.boolean(),
    expected: "true or false, without quotes",
    names: `
      cgroupsPerQOS cpuCFSQuota enableContentionProfiling enableControllerAttachDetach enableDebugFlagsHandler
      enableDebuggingHandlers enableProfilingHandler enableServer enableSystemLogHandler enableSystemLogQuery
      failCgroupV1 failSwapOn kernelMemcgNotification localStorageCapacityIsolation makeIPTablesUtilChains
      mergeDefaultEvictionSettings protectKernelDefaults registerNode rotateCertificates runOnce seccompDefault
      serializeImagePulls serverTLSBootstrap singleProcessOOMKill`,
  },
  {
    schema: z.int(),
    expected: "a whole number, without quotes",
    names: `
      containerLogMaxFiles containerLogMaxWorkers eventBurst eventRecordQPS evictionMaxPodGracePeriod healthzPort
      imageGCHighThresholdPercent imageGCLowThresholdPercent iptablesDropBit iptablesMasqueradeBit kubeAPIBurst
      kubeAPIQPS maxOpenFiles maxParallelImagePulls maxPods nodeLeaseDurationSeconds nodeStatusMaxImages oomScoreAdj
      podPidsLimit podsPerCore port readOnlyPort registryBurst registryPullQPS`,
  },
  {
    schema: goDuration,
    expected: 'a duration such as "90s" or "72h"',
    names: `
      containerLogMonitorInterval cpuCFSQuotaPeriod cpuManagerReconcilePeriod evictionPressureTransitionPeriod
      fileCheckFrequency httpCheckFrequency imageMaximumGCAge imageMinimumGCAge nodeStatusReportFrequency
      nodeStatusUpdateFrequency runtimeRequestTimeout shutdownGracePeriod shutdownGracePeriodCriticalPods
      streamingConnectionIdleTimeout syncFrequency volumeStatsAggPeriod`,
  },
  {
    schema: z.string(),
    expected: "text in quotes",
    names: `
      apiVersion kind address cgroupDriver cgroupRoot clusterDomain configMapAndSecretChangeDetectionStrategy
      containerLogMaxSize containerRuntimeEndpoint contentType cpuManagerPolicy hairpinMode healthzBindAddress
      imagePullCredentialsVerificationPolicy imageServiceEndpoint kubeReservedCgroup kubeletCgroups
      memoryManagerPolicy memoryReservationPolicy podCIDR podLogsDir providerID reservedSystemCPUs resolvConf
      showHiddenMetricsForVersion staticPodPath staticPodURL systemCgroups systemReservedCgroup tlsCertFile
      tlsMinVersion tlsPrivateKeyFile topologyManagerPolicy topologyManagerScope volumePluginDir`,
  },
  {
    schema: z.record(z.string(), z.string()),
    expected: "an object whose values are text in quotes",
    names: `
      cpuManagerPolicyOptions defaultPodSysctls evictionHard evictionMinimumReclaim evictionSoft
      evictionSoftGracePeriod kubeReserved qosReserved systemReserved topologyManagerPolicyOptions`,
  },
  {
    schema: z.array(z.unknown()),
    expected: "a list",
    names: `
      allowedUnsafeSysctls clusterDNS enforceNodeAllocatable preloadedImagesVerificationAllowlist registerWithTaints
      reservedMemory shutdownGracePeriodByPodPriority tlsCipherSuites tlsCurvePreferences`,
  },
  {
    schema: z.union([z.number(), z.looseObject({})]),
    expected: "the object or number that the kubelet's reference describes",
    names: `
      authentication authorization crashLoopBackOff featureGates logging memorySwap memoryThrottlingFactor
      staticPodURLHeader tracing userNamespaces`,
  },
];

/** The fields of `KubeletConfiguration` (kubelet.config.k8s.io/v1beta1) in Kubernetes 1.33 to 1.37. */
export const KUBELET_FIELDS: ReadonlyMap<string, KubeletField> = new Map(
  BY_TYPE.flatMap(({ names, ...field }) =>
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, field] as const),
  ),
);

/** The fields whose keys are eviction signals. */
export const EVICTION_FIELDS: readonly string[] = [
  "evictionHard",
  "evictionSoft",
  "evictionSoftGracePeriod",
  "evictionMinimumReclaim",
];

export const EVICTION_SIGNALS: readonly string[] = [
  "memory.available",
  "allocatableMemory.available",
  "pid.available",
  ...["nodefs", "imagefs", "containerfs"].flatMap((disk) => [`${disk}.available`, `${disk}.inodesFree`]),
];
