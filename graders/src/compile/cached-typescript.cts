// Takes the place of `typescript` in the bundle, which leaves the installed package to be loaded with a code cache.
import nodeModule = require("node:module");
import codeCache = require("../base/code-cache");

export = codeCache.requireWithCodeCache(nodeModule.createRequire(__filename).resolve("typescript"));
