// QuickJS's own BigInt.asUintN gives a negative number when the top bit of a 32-bit or 64-bit result is set.
const { asIntN } = BigInt;
const NativeBigInt = BigInt;

BigInt.asUintN = function asUintN(bits: number, value: bigint): bigint {
  const signed = asIntN(bits, value);
  return signed < 0n ? signed + (1n << NativeBigInt(bits - (bits % 1))) : signed;
};

// TypeScript compiles `using` to code that needs these.
for (const name of ["dispose", "asyncDispose"])
  Reflect.defineProperty(Symbol, name, { value: Symbol.for(`nodejs.${name}`) });

Error.stackTraceLimit = 10;
