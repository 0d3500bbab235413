import type ts from "typescript";
import type { SourceFile, SourceLocation } from "../base/source-file";
import type { SourceCheck } from "../kit/rubric";
import { type ClassShape, classShape } from "./class-shape";
import { demoFinder } from "./demo-code";
import { locatePosition, messageOf } from "./diagnostics";
import { fieldsNotPrivate, namesNotStaticReadonly, type Offence } from "./modifier-checks";
import { planProbe } from "./probe/plan-probe";
import type { Probe } from "./probe/probe";
import { type Suspect, suspectsAmong } from "./suspect-errors";
import { TypeCheck, type TypeCheckRequest } from "./type-check";

const MAX_LISTED = 4;
/** "Cannot find name", "cannot find module", "property does not exist" and the like: what Node's declarations may settle. */
const MAY_NEED_NODE =
  /^(Cannot find|Property '.*' does not exist|Namespace|Element implicitly has|Invalid module name)/;

export interface SourceCheckRequest extends TypeCheckRequest {
  exportName: string;
}

/** A failure, or a probe whose run decides, or neither for a pass. */
export interface SourceVerdict {
  failure?: { message: string; location?: SourceLocation; hint?: string };
  /** Those of its type errors that may make other checks fail. */
  suspects?: Suspect[];
  probe?: Probe;
}

/** Runs a rubric's source checks on one submission. They share one type checker. */
export class SourceChecker {
  private check: TypeCheck;

  constructor(private readonly request: SourceCheckRequest) {
    this.check = new TypeCheck(request, false);
  }

  /** The submission's files that were read, those imported only for their types among them. */
  sources(): string[] {
    return this.check.studentFiles().map((file) => (this.check.sourceOf(file) as SourceFile).path);
  }

  run(sourceCheck: SourceCheck): SourceVerdict {
    if (sourceCheck.kind === "compiles") return this.compiles();
    if (sourceCheck.kind === "fits-signature") return this.fitsSignature(sourceCheck.file);
    const shape = classShape(this.check, this.request.exportName);
    if (!shape)
      return {
        failure: { message: `${this.request.entry.path} does not export a class named ${this.request.exportName}.` },
      };
    return this.inspect(sourceCheck, shape);
  }

  private inspect(
    sourceCheck: Exclude<SourceCheck, { kind: "compiles" | "fits-signature" }>,
    shape: ClassShape,
  ): SourceVerdict {
    if (sourceCheck.kind === "private-fields") return this.verdict(fieldsNotPrivate(shape));
    if (sourceCheck.kind === "static-readonly") return this.verdict(namesNotStaticReadonly(shape, sourceCheck.names));
    const { examples, observers } = sourceCheck;
    return { probe: { examples, observers, members: planProbe(this.check, shape, observers) } };
  }

  private compiles(): SourceVerdict {
    const all = this.errors(() => this.check.studentFiles());
    if (all.length === 0) return {};
    const files = [...new Set([this.check.entryFile(), ...this.check.studentFiles()])];
    const inDemo = demoFinder(files, this.request.exportName);
    const errors = all.filter((error) => !inDemo(error));
    const locations = errors.map(({ file, start }) => this.locate(file, start));
    const lines = errors.map(
      (error, index) => `${locations[index]?.file}:${locations[index]?.line}: ${messageOf(error)}`,
    );
    const suspects = suspectsAmong(errors, files, ({ file, start }) => this.locate(file, start));
    return errors.length > 0 ? { failure: { message: listed(lines), location: locations[0] }, suspects } : {};
  }

  private fitsSignature(path: string): SourceVerdict {
    const signature = this.request.signatures.find((file) => file.path === path) as SourceFile;
    const lines = this.errors(() => [this.check.signatureFile(path)]).map(
      (error) =>
        `This use of the class does not type-check: ${locatePosition(signature, error.start ?? 0).text}\n  ${messageOf(error)}`,
    );
    return lines.length > 0 ? { failure: { message: listed(lines) } } : {};
  }

  private errors(files: () => ts.SourceFile[]): ts.Diagnostic[] {
    const errors = files().flatMap((file) => this.check.errorsIn(file));
    const mayNeedNode = errors.some(
      (error) => MAY_NEED_NODE.test(messageOf(error)) || /\bconsole\b/.test(error.file?.text ?? ""),
    );
    if (this.check.withNode || !mayNeedNode) return errors;
    this.check = new TypeCheck(this.request, true);
    return this.errors(files);
  }

  private verdict(offences: Offence[]): SourceVerdict {
    if (offences.length === 0) return {};
    const node = offences.find((offence) => offence.node)?.node;
    return {
      failure: {
        message: listed(offences.map(({ message }) => message)),
        location: this.locate(node?.getSourceFile(), node?.getStart()),
      },
    };
  }

  private locate(file: ts.SourceFile | undefined, position = 0): SourceLocation | undefined {
    const source = this.check.sourceOf(file);
    return source && locatePosition(this.request.files.find(({ path }) => path === source.path) ?? source, position);
  }
}

function listed(lines: string[]): string {
  const more = lines.length - MAX_LISTED;
  return [...lines.slice(0, MAX_LISTED), ...(more > 0 ? [`... and ${more} more.`] : [])].join("\n");
}
