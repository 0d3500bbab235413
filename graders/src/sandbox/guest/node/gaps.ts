/** What each stand-in lacks of its original in Node 20, 22 or 24. `tests/sandbox/node-gaps.test.ts` compares them. */
export const GAPS: Record<string, string | undefined> = {
  Intl: "getCanonicalLocales supportedValuesOf Locale DisplayNames DurationFormat",
  process: `release moduleLoadList binding domain config dlopen getActiveResourcesInfo reallyExit loadEnvFile
    cpuUsage resourceUsage memoryUsage constrainedMemory availableMemory kill openStdin getuid geteuid
    getgid getegid getgroups allowedNodeEnvironmentFlags assert features setUncaughtExceptionCaptureCallback
    hasUncaughtExceptionCaptureCallback sourceMapsEnabled setSourceMapsEnabled getBuiltinModule stdin umask
    chdir initgroups setgroups setegid seteuid setgid setuid title execArgv ppid execPath debugPort argv0
    noProcessWarnings report setMaxListeners getMaxListeners emit addListener prependListener
    prependOnceListener removeListener off removeAllListeners listeners rawListeners listenerCount
    eventNames threadCpuUsage execve ref unref finalization`,
  Buffer: "copyBytesFrom stringLength",
  "Buffer.prototype": `asciiSlice base64Slice base64urlSlice latin1Slice hexSlice ucs2Slice utf8Slice asciiWrite base64Write
    base64urlWrite latin1Write hexWrite ucs2Write utf8Write`,
  URL: "parse canParse createObjectURL revokeObjectURL",
  "TextEncoder.prototype": "encodeInto",
  "TextDecoder.prototype": "encoding fatal ignoreBOM",
  performance: `clearMarks clearMeasures clearResourceTimings getEntries getEntriesByName getEntriesByType mark measure
    setResourceTimingBufferSize toJSON eventLoopUtilization nodeTiming markResourceTiming timerify
    onresourcetimingbufferfull addEventListener removeEventListener dispatchEvent`,
  "crypto.webcrypto": "subtle",
  assert: "rejects doesNotReject CallTracker partialDeepStrictEqual Assert",
  buffer:
    "INSPECT_MAX_BYTES kMaxLength SlowBuffer transcode isUtf8 isAscii kStringMaxLength constants Blob resolveObjectURL File",
  crypto: `checkPrime checkPrimeSync createCipheriv createDecipheriv createDiffieHellman createDiffieHellmanGroup
    createECDH createHmac createPrivateKey createPublicKey createSecretKey createSign createVerify
    diffieHellman generatePrime generatePrimeSync getCiphers getCipherInfo getCurves getDiffieHellman
    getHashes hkdf hkdfSync pbkdf2 pbkdf2Sync generateKeyPair generateKeyPairSync generateKey
    generateKeySync privateDecrypt privateEncrypt publicDecrypt publicEncrypt randomFill scrypt scryptSync
    sign setEngine timingSafeEqual getFips setFips verify hash Certificate Cipher Cipheriv Decipher
    Decipheriv DiffieHellman DiffieHellmanGroup ECDH Hmac KeyObject Sign Verify X509Certificate
    secureHeapUsed createCipher createDecipher fips constants subtle prng pseudoRandomBytes rng argon2
    argon2Sync createMac getMacs parsePKCS12 randomUUIDv7 encapsulate decapsulate`,
  events: `addAbortListener on getEventListeners getMaxListeners usingDomains captureRejectionSymbol
    captureRejections EventEmitterAsyncResource errorMonitor kMaxEventTargetListeners
    kMaxEventTargetListenersWarned setMaxListeners`,
  os: `arch availableParallelism cpus endianness freemem getPriority homedir hostname loadavg networkInterfaces
    platform release setPriority tmpdir totalmem type userInfo uptime version machine constants devNull`,
  path: "relative toNamespacedPath format matchesGlob delimiter win32 posix",
  perf_hooks: `Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
    PerformanceObserverEntryList PerformanceResourceTiming monitorEventLoopDelay createHistogram constants
    eventLoopUtilization timerify createSlidingWindowHistogram importHistogram`,
  timers: "active unenroll enroll promises",
  "timers/promises": "setImmediate setInterval scheduler",
  url: `Url parse resolve resolveObject format URLSearchParams domainToASCII domainToUnicode urlToHttpOptions
    fileURLToPathBuffer URLPattern`,
  util: `callbackify debug debuglog styleText formatWithOptions getSystemErrorMap getSystemErrorName isArray
    isBoolean isBuffer isNull isNullOrUndefined isNumber isString isSymbol isUndefined isRegExp isObject
    isDate isError isFunction isPrimitive log stripVTControlCharacters toUSVString transferableAbortSignal
    transferableAbortController aborted types parseEnv parseArgs MIMEType MIMEParams getCallSite
    getCallSites getSystemErrorMessage diff setTraceSigInt convertProcessSignalToExitCode
    isPartialDeepStrictEqual markPromiseAsHandled debounce throttle`,
  "Intl.DateTimeFormat": "supportedLocalesOf",
  "Intl.DateTimeFormat.prototype": "formatRange formatRangeToParts",
  "Intl.NumberFormat": "supportedLocalesOf",
  "Intl.NumberFormat.prototype": "formatRange formatRangeToParts",
  "Intl.Collator": "supportedLocalesOf",
  "Intl.PluralRules": "supportedLocalesOf",
  "Intl.PluralRules.prototype": "selectRange",
  "Intl.RelativeTimeFormat": "supportedLocalesOf",
  "Intl.ListFormat": "supportedLocalesOf",
  "Intl.Segmenter": "supportedLocalesOf",
  "crypto.Hash.prototype": `copy write cork uncork setDefaultEncoding end destroy writable writableHighWaterMark writableObjectMode
    writableBuffer writableLength writableFinished writableCorked writableEnded writableNeedDrain destroyed
    push unshift isPaused setEncoding read pipe unpipe on addListener removeListener off removeAllListeners
    resume pause wrap iterator readable readableDidRead readableAborted readableHighWaterMark readableBuffer
    readableFlowing readableLength readableObjectMode readableEncoding errored closed readableEnded
    asIndexedPairs drop filter flatMap map take compose every forEach reduce toArray some find eventNames
    setMaxListeners getMaxListeners emit prependListener once prependOnceListener listeners rawListeners
    listenerCount`,
  "Timeout.prototype": "refresh hasRef close",
  "URL.prototype": "searchParams",
};
