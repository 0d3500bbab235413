// Takes the place of `jest-message-util` in the bundle. The real one quotes the file that an error's stack names,
// and a student's error could name any file on the machine.
const nothing = (): string => "";

export { nothing as flattenErrorStack, nothing as formatExecError, nothing as formatStackTrace };

export const separateMessageFromStack = (): { message: string; stack: string } => ({ message: "", stack: "" });
