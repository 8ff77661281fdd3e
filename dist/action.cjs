"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// <define:CLAUDE_CODE>
var define_CLAUDE_CODE_default;
var init_define_CLAUDE_CODE = __esm({
  "<define:CLAUDE_CODE>"() {
    define_CLAUDE_CODE_default = { version: "2.1.358", integrity: { "darwin-arm64": "sha512-ygAGn2BPSlrr3kACiuPG5P3keIb4MEJaUFVWIdquH2Y+3cTrIwWKCowp1HqBfQi3UUS+q0YCMK0v3LqucM0Q2A==", "darwin-x64": "sha512-4+KFh39Rxp5rUTftGUZS4abMb0rtfyhvRVd/6NWoktIBsE+lmfMMVMmGipq1NKS+oUIRRyvpqfkBM54PYA9quw==", "linux-arm64": "sha512-Ygp6cwBQruDgABJMGuNqU9vzBke06TY2XnS6TWr+7LgQfiKSBwqrrTFmKCICdVQRZIw1+Z8OToxAMqvUq+caEg==", "linux-arm64-musl": "sha512-5Pep2fW9+VIUCm02ZZGPMealGtbLFRvCQQFboxEml0q3SxGb4UXFzBtRb5LKW27aqBVRjmW40K/06P6ADmOGdA==", "linux-x64": "sha512-hJzq7K+oWwLZAe6VlpCAvk2WE3ZQKybzSveBE3a+9VD5ICQHkoc+J5wu1aiabJuTafMImHES9i9CQYI6LfF1KA==", "linux-x64-musl": "sha512-4tCEWyxuCRkLzTjMtkGpLcbHZPBKBbZ0Wv/EgXGQEln1CGYOmo1Vv6lJ50dzXUAMryX0qF7YQp/BMDDna7eqxA==" } };
  }
});

// node_modules/tunnel/lib/tunnel.js
var require_tunnel = __commonJS({
  "node_modules/tunnel/lib/tunnel.js"(exports2) {
    "use strict";
    init_define_CLAUDE_CODE();
    var net = require("net");
    var tls = require("tls");
    var http3 = require("http");
    var https3 = require("https");
    var events = require("events");
    var assert = require("assert");
    var util = require("util");
    exports2.httpOverHttp = httpOverHttp2;
    exports2.httpsOverHttp = httpsOverHttp2;
    exports2.httpOverHttps = httpOverHttps2;
    exports2.httpsOverHttps = httpsOverHttps2;
    function httpOverHttp2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = http3.request;
      return agent;
    }
    function httpsOverHttp2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = http3.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function httpOverHttps2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = https3.request;
      return agent;
    }
    function httpsOverHttps2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = https3.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function TunnelingAgent(options) {
      var self = this;
      self.options = options || {};
      self.proxyOptions = self.options.proxy || {};
      self.maxSockets = self.options.maxSockets || http3.Agent.defaultMaxSockets;
      self.requests = [];
      self.sockets = [];
      self.on("free", function onFree(socket, host, port, localAddress) {
        var options2 = toOptions(host, port, localAddress);
        for (var i = 0, len = self.requests.length; i < len; ++i) {
          var pending = self.requests[i];
          if (pending.host === options2.host && pending.port === options2.port) {
            self.requests.splice(i, 1);
            pending.request.onSocket(socket);
            return;
          }
        }
        socket.destroy();
        self.removeSocket(socket);
      });
    }
    util.inherits(TunnelingAgent, events.EventEmitter);
    TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
      var self = this;
      var options = mergeOptions({ request: req }, self.options, toOptions(host, port, localAddress));
      if (self.sockets.length >= this.maxSockets) {
        self.requests.push(options);
        return;
      }
      self.createSocket(options, function(socket) {
        socket.on("free", onFree);
        socket.on("close", onCloseOrRemove);
        socket.on("agentRemove", onCloseOrRemove);
        req.onSocket(socket);
        function onFree() {
          self.emit("free", socket, options);
        }
        function onCloseOrRemove(err) {
          self.removeSocket(socket);
          socket.removeListener("free", onFree);
          socket.removeListener("close", onCloseOrRemove);
          socket.removeListener("agentRemove", onCloseOrRemove);
        }
      });
    };
    TunnelingAgent.prototype.createSocket = function createSocket(options, cb) {
      var self = this;
      var placeholder = {};
      self.sockets.push(placeholder);
      var connectOptions = mergeOptions({}, self.proxyOptions, {
        method: "CONNECT",
        path: options.host + ":" + options.port,
        agent: false,
        headers: {
          host: options.host + ":" + options.port
        }
      });
      if (options.localAddress) {
        connectOptions.localAddress = options.localAddress;
      }
      if (connectOptions.proxyAuth) {
        connectOptions.headers = connectOptions.headers || {};
        connectOptions.headers["Proxy-Authorization"] = "Basic " + new Buffer(connectOptions.proxyAuth).toString("base64");
      }
      debug2("making CONNECT request");
      var connectReq = self.request(connectOptions);
      connectReq.useChunkedEncodingByDefault = false;
      connectReq.once("response", onResponse);
      connectReq.once("upgrade", onUpgrade);
      connectReq.once("connect", onConnect);
      connectReq.once("error", onError);
      connectReq.end();
      function onResponse(res) {
        res.upgrade = true;
      }
      function onUpgrade(res, socket, head) {
        process.nextTick(function() {
          onConnect(res, socket, head);
        });
      }
      function onConnect(res, socket, head) {
        connectReq.removeAllListeners();
        socket.removeAllListeners();
        if (res.statusCode !== 200) {
          debug2(
            "tunneling socket could not be established, statusCode=%d",
            res.statusCode
          );
          socket.destroy();
          var error2 = new Error("tunneling socket could not be established, statusCode=" + res.statusCode);
          error2.code = "ECONNRESET";
          options.request.emit("error", error2);
          self.removeSocket(placeholder);
          return;
        }
        if (head.length > 0) {
          debug2("got illegal response body from proxy");
          socket.destroy();
          var error2 = new Error("got illegal response body from proxy");
          error2.code = "ECONNRESET";
          options.request.emit("error", error2);
          self.removeSocket(placeholder);
          return;
        }
        debug2("tunneling connection has established");
        self.sockets[self.sockets.indexOf(placeholder)] = socket;
        return cb(socket);
      }
      function onError(cause) {
        connectReq.removeAllListeners();
        debug2(
          "tunneling socket could not be established, cause=%s\n",
          cause.message,
          cause.stack
        );
        var error2 = new Error("tunneling socket could not be established, cause=" + cause.message);
        error2.code = "ECONNRESET";
        options.request.emit("error", error2);
        self.removeSocket(placeholder);
      }
    };
    TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
      var pos = this.sockets.indexOf(socket);
      if (pos === -1) {
        return;
      }
      this.sockets.splice(pos, 1);
      var pending = this.requests.shift();
      if (pending) {
        this.createSocket(pending, function(socket2) {
          pending.request.onSocket(socket2);
        });
      }
    };
    function createSecureSocket(options, cb) {
      var self = this;
      TunnelingAgent.prototype.createSocket.call(self, options, function(socket) {
        var hostHeader = options.request.getHeader("host");
        var tlsOptions = mergeOptions({}, self.options, {
          socket,
          servername: hostHeader ? hostHeader.replace(/:.*$/, "") : options.host
        });
        var secureSocket = tls.connect(0, tlsOptions);
        self.sockets[self.sockets.indexOf(socket)] = secureSocket;
        cb(secureSocket);
      });
    }
    function toOptions(host, port, localAddress) {
      if (typeof host === "string") {
        return {
          host,
          port,
          localAddress
        };
      }
      return host;
    }
    function mergeOptions(target) {
      for (var i = 1, len = arguments.length; i < len; ++i) {
        var overrides = arguments[i];
        if (typeof overrides === "object") {
          var keys = Object.keys(overrides);
          for (var j = 0, keyLen = keys.length; j < keyLen; ++j) {
            var k = keys[j];
            if (overrides[k] !== void 0) {
              target[k] = overrides[k];
            }
          }
        }
      }
      return target;
    }
    var debug2;
    if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) {
      debug2 = function() {
        var args = Array.prototype.slice.call(arguments);
        if (typeof args[0] === "string") {
          args[0] = "TUNNEL: " + args[0];
        } else {
          args.unshift("TUNNEL:");
        }
        console.error.apply(console, args);
      };
    } else {
      debug2 = function() {
      };
    }
    exports2.debug = debug2;
  }
});

// node_modules/tunnel/index.js
var require_tunnel2 = __commonJS({
  "node_modules/tunnel/index.js"(exports2, module2) {
    init_define_CLAUDE_CODE();
    module2.exports = require_tunnel();
  }
});

// js/action.js
init_define_CLAUDE_CODE();
var import_node_fs9 = require("node:fs");

// node_modules/@actions/core/lib/core.js
init_define_CLAUDE_CODE();

// node_modules/@actions/core/lib/command.js
init_define_CLAUDE_CODE();
var os = __toESM(require("os"), 1);

// node_modules/@actions/core/lib/utils.js
init_define_CLAUDE_CODE();
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
init_define_CLAUDE_CODE();
var crypto = __toESM(require("crypto"), 1);
var fs = __toESM(require("fs"), 1);
var os2 = __toESM(require("os"), 1);
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter2 = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter2)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter2}"`);
  }
  if (convertedValue.includes(delimiter2)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter2}"`);
  }
  return `${key}<<${delimiter2}${os2.EOL}${convertedValue}${os2.EOL}${delimiter2}`;
}

// node_modules/@actions/core/lib/core.js
var os4 = __toESM(require("os"), 1);

// node_modules/@actions/core/lib/oidc-utils.js
init_define_CLAUDE_CODE();

// node_modules/@actions/http-client/lib/index.js
init_define_CLAUDE_CODE();
var http = __toESM(require("http"), 1);
var https = __toESM(require("https"), 1);

// node_modules/@actions/http-client/lib/proxy.js
init_define_CLAUDE_CODE();
function getProxyUrl(reqUrl) {
  const usingSsl = reqUrl.protocol === "https:";
  if (checkBypass(reqUrl)) {
    return void 0;
  }
  const proxyVar = (() => {
    if (usingSsl) {
      return process.env["https_proxy"] || process.env["HTTPS_PROXY"];
    } else {
      return process.env["http_proxy"] || process.env["HTTP_PROXY"];
    }
  })();
  if (proxyVar) {
    try {
      return new DecodedURL(proxyVar);
    } catch (_a) {
      if (!proxyVar.startsWith("http://") && !proxyVar.startsWith("https://"))
        return new DecodedURL(`http://${proxyVar}`);
    }
  } else {
    return void 0;
  }
}
function checkBypass(reqUrl) {
  if (!reqUrl.hostname) {
    return false;
  }
  const reqHost = reqUrl.hostname;
  if (isLoopbackAddress(reqHost)) {
    return true;
  }
  const noProxy = process.env["no_proxy"] || process.env["NO_PROXY"] || "";
  if (!noProxy) {
    return false;
  }
  let reqPort;
  if (reqUrl.port) {
    reqPort = Number(reqUrl.port);
  } else if (reqUrl.protocol === "http:") {
    reqPort = 80;
  } else if (reqUrl.protocol === "https:") {
    reqPort = 443;
  }
  const upperReqHosts = [reqUrl.hostname.toUpperCase()];
  if (typeof reqPort === "number") {
    upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
  }
  for (const upperNoProxyItem of noProxy.split(",").map((x) => x.trim().toUpperCase()).filter((x) => x)) {
    if (upperNoProxyItem === "*" || upperReqHosts.some((x) => x === upperNoProxyItem || x.endsWith(`.${upperNoProxyItem}`) || upperNoProxyItem.startsWith(".") && x.endsWith(`${upperNoProxyItem}`))) {
      return true;
    }
  }
  return false;
}
function isLoopbackAddress(host) {
  const hostLower = host.toLowerCase();
  return hostLower === "localhost" || hostLower.startsWith("127.") || hostLower.startsWith("[::1]") || hostLower.startsWith("[0:0:0:0:0:0:0:1]");
}
var DecodedURL = class extends URL {
  constructor(url, base) {
    super(url, base);
    this._decodedUsername = decodeURIComponent(super.username);
    this._decodedPassword = decodeURIComponent(super.password);
  }
  get username() {
    return this._decodedUsername;
  }
  get password() {
    return this._decodedPassword;
  }
};

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel2(), 1);

// js/without-undici.js
init_define_CLAUDE_CODE();
var ProxyAgent = class {
};

// node_modules/@actions/http-client/lib/index.js
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve6) {
      resolve6(value);
    });
  }
  return new (P || (P = Promise))(function(resolve6, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve6(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];
var RetryableHttpVerbs = ["OPTIONS", "GET", "DELETE", "HEAD"];
var ExponentialBackoffCeiling = 10;
var ExponentialBackoffTimeSlice = 5;
var HttpClientError = class _HttpClientError extends Error {
  constructor(message, statusCode) {
    super(message);
    this.name = "HttpClientError";
    this.statusCode = statusCode;
    Object.setPrototypeOf(this, _HttpClientError.prototype);
  }
};
var HttpClientResponse = class {
  constructor(message) {
    this.message = message;
  }
  readBody() {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve6) => __awaiter(this, void 0, void 0, function* () {
        let output = Buffer.alloc(0);
        this.message.on("data", (chunk) => {
          output = Buffer.concat([output, chunk]);
        });
        this.message.on("end", () => {
          resolve6(output.toString());
        });
      }));
    });
  }
  readBodyBuffer() {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve6) => __awaiter(this, void 0, void 0, function* () {
        const chunks = [];
        this.message.on("data", (chunk) => {
          chunks.push(chunk);
        });
        this.message.on("end", () => {
          resolve6(Buffer.concat(chunks));
        });
      }));
    });
  }
};
var HttpClient = class {
  constructor(userAgent, handlers, requestOptions) {
    this._ignoreSslError = false;
    this._allowRedirects = true;
    this._allowRedirectDowngrade = false;
    this._maxRedirects = 50;
    this._allowRetries = false;
    this._maxRetries = 1;
    this._keepAlive = false;
    this._disposed = false;
    this.userAgent = this._getUserAgentWithOrchestrationId(userAgent);
    this.handlers = handlers || [];
    this.requestOptions = requestOptions;
    if (requestOptions) {
      if (requestOptions.ignoreSslError != null) {
        this._ignoreSslError = requestOptions.ignoreSslError;
      }
      this._socketTimeout = requestOptions.socketTimeout;
      if (requestOptions.allowRedirects != null) {
        this._allowRedirects = requestOptions.allowRedirects;
      }
      if (requestOptions.allowRedirectDowngrade != null) {
        this._allowRedirectDowngrade = requestOptions.allowRedirectDowngrade;
      }
      if (requestOptions.maxRedirects != null) {
        this._maxRedirects = Math.max(requestOptions.maxRedirects, 0);
      }
      if (requestOptions.keepAlive != null) {
        this._keepAlive = requestOptions.keepAlive;
      }
      if (requestOptions.allowRetries != null) {
        this._allowRetries = requestOptions.allowRetries;
      }
      if (requestOptions.maxRetries != null) {
        this._maxRetries = requestOptions.maxRetries;
      }
    }
  }
  options(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("OPTIONS", requestUrl, null, additionalHeaders || {});
    });
  }
  get(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("GET", requestUrl, null, additionalHeaders || {});
    });
  }
  del(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("DELETE", requestUrl, null, additionalHeaders || {});
    });
  }
  post(requestUrl, data, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("POST", requestUrl, data, additionalHeaders || {});
    });
  }
  patch(requestUrl, data, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("PATCH", requestUrl, data, additionalHeaders || {});
    });
  }
  put(requestUrl, data, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("PUT", requestUrl, data, additionalHeaders || {});
    });
  }
  head(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("HEAD", requestUrl, null, additionalHeaders || {});
    });
  }
  sendStream(verb, requestUrl, stream, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request(verb, requestUrl, stream, additionalHeaders);
    });
  }
  /**
   * Gets a typed object from an endpoint
   * Be aware that not found returns a null.  Other errors (4xx, 5xx) reject the promise
   */
  getJson(requestUrl_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, additionalHeaders = {}) {
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      const res = yield this.get(requestUrl, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  postJson(requestUrl_1, obj_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
      const data = JSON.stringify(obj, null, 2);
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
      const res = yield this.post(requestUrl, data, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  putJson(requestUrl_1, obj_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
      const data = JSON.stringify(obj, null, 2);
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
      const res = yield this.put(requestUrl, data, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  patchJson(requestUrl_1, obj_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
      const data = JSON.stringify(obj, null, 2);
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
      const res = yield this.patch(requestUrl, data, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  /**
   * Makes a raw http request.
   * All other methods such as get, post, patch, and request ultimately call this.
   * Prefer get, del, post and patch
   */
  request(verb, requestUrl, data, headers) {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._disposed) {
        throw new Error("Client has already been disposed.");
      }
      const parsedUrl = new URL(requestUrl);
      let info2 = this._prepareRequest(verb, parsedUrl, headers);
      const maxTries = this._allowRetries && RetryableHttpVerbs.includes(verb) ? this._maxRetries + 1 : 1;
      let numTries = 0;
      let response;
      do {
        response = yield this.requestRaw(info2, data);
        if (response && response.message && response.message.statusCode === HttpCodes.Unauthorized) {
          let authenticationHandler;
          for (const handler of this.handlers) {
            if (handler.canHandleAuthentication(response)) {
              authenticationHandler = handler;
              break;
            }
          }
          if (authenticationHandler) {
            return authenticationHandler.handleAuthentication(this, info2, data);
          } else {
            return response;
          }
        }
        let redirectsRemaining = this._maxRedirects;
        while (response.message.statusCode && HttpRedirectCodes.includes(response.message.statusCode) && this._allowRedirects && redirectsRemaining > 0) {
          const redirectUrl = response.message.headers["location"];
          if (!redirectUrl) {
            break;
          }
          const parsedRedirectUrl = new URL(redirectUrl);
          if (parsedUrl.protocol === "https:" && parsedUrl.protocol !== parsedRedirectUrl.protocol && !this._allowRedirectDowngrade) {
            throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");
          }
          yield response.readBody();
          if (parsedRedirectUrl.hostname !== parsedUrl.hostname) {
            for (const header in headers) {
              if (header.toLowerCase() === "authorization") {
                delete headers[header];
              }
            }
          }
          info2 = this._prepareRequest(verb, parsedRedirectUrl, headers);
          response = yield this.requestRaw(info2, data);
          redirectsRemaining--;
        }
        if (!response.message.statusCode || !HttpResponseRetryCodes.includes(response.message.statusCode)) {
          return response;
        }
        numTries += 1;
        if (numTries < maxTries) {
          yield response.readBody();
          yield this._performExponentialBackoff(numTries);
        }
      } while (numTries < maxTries);
      return response;
    });
  }
  /**
   * Needs to be called if keepAlive is set to true in request options.
   */
  dispose() {
    if (this._agent) {
      this._agent.destroy();
    }
    this._disposed = true;
  }
  /**
   * Raw request.
   * @param info
   * @param data
   */
  requestRaw(info2, data) {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve6, reject) => {
        function callbackForResult(err, res) {
          if (err) {
            reject(err);
          } else if (!res) {
            reject(new Error("Unknown error"));
          } else {
            resolve6(res);
          }
        }
        this.requestRawWithCallback(info2, data, callbackForResult);
      });
    });
  }
  /**
   * Raw request with callback.
   * @param info
   * @param data
   * @param onResult
   */
  requestRawWithCallback(info2, data, onResult) {
    if (typeof data === "string") {
      if (!info2.options.headers) {
        info2.options.headers = {};
      }
      info2.options.headers["Content-Length"] = Buffer.byteLength(data, "utf8");
    }
    let callbackCalled = false;
    function handleResult(err, res) {
      if (!callbackCalled) {
        callbackCalled = true;
        onResult(err, res);
      }
    }
    const req = info2.httpModule.request(info2.options, (msg) => {
      const res = new HttpClientResponse(msg);
      handleResult(void 0, res);
    });
    let socket;
    req.on("socket", (sock) => {
      socket = sock;
    });
    req.setTimeout(this._socketTimeout || 3 * 6e4, () => {
      if (socket) {
        socket.end();
      }
      handleResult(new Error(`Request timeout: ${info2.options.path}`));
    });
    req.on("error", function(err) {
      handleResult(err);
    });
    if (data && typeof data === "string") {
      req.write(data, "utf8");
    }
    if (data && typeof data !== "string") {
      data.on("close", function() {
        req.end();
      });
      data.pipe(req);
    } else {
      req.end();
    }
  }
  /**
   * Gets an http agent. This function is useful when you need an http agent that handles
   * routing through a proxy server - depending upon the url and proxy environment variables.
   * @param serverUrl  The server URL where the request will be sent. For example, https://api.github.com
   */
  getAgent(serverUrl) {
    const parsedUrl = new URL(serverUrl);
    return this._getAgent(parsedUrl);
  }
  getAgentDispatcher(serverUrl) {
    const parsedUrl = new URL(serverUrl);
    const proxyUrl = getProxyUrl(parsedUrl);
    const useProxy = proxyUrl && proxyUrl.hostname;
    if (!useProxy) {
      return;
    }
    return this._getProxyAgentDispatcher(parsedUrl, proxyUrl);
  }
  _prepareRequest(method, requestUrl, headers) {
    const info2 = {};
    info2.parsedUrl = requestUrl;
    const usingSsl = info2.parsedUrl.protocol === "https:";
    info2.httpModule = usingSsl ? https : http;
    const defaultPort = usingSsl ? 443 : 80;
    info2.options = {};
    info2.options.host = info2.parsedUrl.hostname;
    info2.options.port = info2.parsedUrl.port ? parseInt(info2.parsedUrl.port) : defaultPort;
    info2.options.path = (info2.parsedUrl.pathname || "") + (info2.parsedUrl.search || "");
    info2.options.method = method;
    info2.options.headers = this._mergeHeaders(headers);
    if (this.userAgent != null) {
      info2.options.headers["user-agent"] = this.userAgent;
    }
    info2.options.agent = this._getAgent(info2.parsedUrl);
    if (this.handlers) {
      for (const handler of this.handlers) {
        handler.prepareRequest(info2.options);
      }
    }
    return info2;
  }
  _mergeHeaders(headers) {
    if (this.requestOptions && this.requestOptions.headers) {
      return Object.assign({}, lowercaseKeys(this.requestOptions.headers), lowercaseKeys(headers || {}));
    }
    return lowercaseKeys(headers || {});
  }
  /**
   * Gets an existing header value or returns a default.
   * Handles converting number header values to strings since HTTP headers must be strings.
   * Note: This returns string | string[] since some headers can have multiple values.
   * For headers that must always be a single string (like Content-Type), use the
   * specialized _getExistingOrDefaultContentTypeHeader method instead.
   */
  _getExistingOrDefaultHeader(additionalHeaders, header, _default) {
    let clientHeader;
    if (this.requestOptions && this.requestOptions.headers) {
      const headerValue = lowercaseKeys(this.requestOptions.headers)[header];
      if (headerValue) {
        clientHeader = typeof headerValue === "number" ? headerValue.toString() : headerValue;
      }
    }
    const additionalValue = additionalHeaders[header];
    if (additionalValue !== void 0) {
      return typeof additionalValue === "number" ? additionalValue.toString() : additionalValue;
    }
    if (clientHeader !== void 0) {
      return clientHeader;
    }
    return _default;
  }
  /**
   * Specialized version of _getExistingOrDefaultHeader for Content-Type header.
   * Always returns a single string (not an array) since Content-Type should be a single value.
   * Converts arrays to comma-separated strings and numbers to strings to ensure type safety.
   * This was split from _getExistingOrDefaultHeader to provide stricter typing for callers
   * that assign the result to places expecting a string (e.g., additionalHeaders[Headers.ContentType]).
   */
  _getExistingOrDefaultContentTypeHeader(additionalHeaders, _default) {
    let clientHeader;
    if (this.requestOptions && this.requestOptions.headers) {
      const headerValue = lowercaseKeys(this.requestOptions.headers)[Headers.ContentType];
      if (headerValue) {
        if (typeof headerValue === "number") {
          clientHeader = String(headerValue);
        } else if (Array.isArray(headerValue)) {
          clientHeader = headerValue.join(", ");
        } else {
          clientHeader = headerValue;
        }
      }
    }
    const additionalValue = additionalHeaders[Headers.ContentType];
    if (additionalValue !== void 0) {
      if (typeof additionalValue === "number") {
        return String(additionalValue);
      } else if (Array.isArray(additionalValue)) {
        return additionalValue.join(", ");
      } else {
        return additionalValue;
      }
    }
    if (clientHeader !== void 0) {
      return clientHeader;
    }
    return _default;
  }
  _getAgent(parsedUrl) {
    let agent;
    const proxyUrl = getProxyUrl(parsedUrl);
    const useProxy = proxyUrl && proxyUrl.hostname;
    if (this._keepAlive && useProxy) {
      agent = this._proxyAgent;
    }
    if (!useProxy) {
      agent = this._agent;
    }
    if (agent) {
      return agent;
    }
    const usingSsl = parsedUrl.protocol === "https:";
    let maxSockets = 100;
    if (this.requestOptions) {
      maxSockets = this.requestOptions.maxSockets || http.globalAgent.maxSockets;
    }
    if (proxyUrl && proxyUrl.hostname) {
      const agentOptions = {
        maxSockets,
        keepAlive: this._keepAlive,
        proxy: Object.assign(Object.assign({}, (proxyUrl.username || proxyUrl.password) && {
          proxyAuth: `${proxyUrl.username}:${proxyUrl.password}`
        }), { host: proxyUrl.hostname, port: proxyUrl.port })
      };
      let tunnelAgent;
      const overHttps = proxyUrl.protocol === "https:";
      if (usingSsl) {
        tunnelAgent = overHttps ? tunnel.httpsOverHttps : tunnel.httpsOverHttp;
      } else {
        tunnelAgent = overHttps ? tunnel.httpOverHttps : tunnel.httpOverHttp;
      }
      agent = tunnelAgent(agentOptions);
      this._proxyAgent = agent;
    }
    if (!agent) {
      const options = { keepAlive: this._keepAlive, maxSockets };
      agent = usingSsl ? new https.Agent(options) : new http.Agent(options);
      this._agent = agent;
    }
    if (usingSsl && this._ignoreSslError) {
      agent.options = Object.assign(agent.options || {}, {
        rejectUnauthorized: false
      });
    }
    return agent;
  }
  _getProxyAgentDispatcher(parsedUrl, proxyUrl) {
    let proxyAgent;
    if (this._keepAlive) {
      proxyAgent = this._proxyAgentDispatcher;
    }
    if (proxyAgent) {
      return proxyAgent;
    }
    const usingSsl = parsedUrl.protocol === "https:";
    proxyAgent = new ProxyAgent(Object.assign({ uri: proxyUrl.href, pipelining: !this._keepAlive ? 0 : 1 }, (proxyUrl.username || proxyUrl.password) && {
      token: `Basic ${Buffer.from(`${proxyUrl.username}:${proxyUrl.password}`).toString("base64")}`
    }));
    this._proxyAgentDispatcher = proxyAgent;
    if (usingSsl && this._ignoreSslError) {
      proxyAgent.options = Object.assign(proxyAgent.options.requestTls || {}, {
        rejectUnauthorized: false
      });
    }
    return proxyAgent;
  }
  _getUserAgentWithOrchestrationId(userAgent) {
    const baseUserAgent = userAgent || "actions/http-client";
    const orchId = process.env["ACTIONS_ORCHESTRATION_ID"];
    if (orchId) {
      const sanitizedId = orchId.replace(/[^a-z0-9_.-]/gi, "_");
      return `${baseUserAgent} actions_orchestration_id/${sanitizedId}`;
    }
    return baseUserAgent;
  }
  _performExponentialBackoff(retryNumber) {
    return __awaiter(this, void 0, void 0, function* () {
      retryNumber = Math.min(ExponentialBackoffCeiling, retryNumber);
      const ms = ExponentialBackoffTimeSlice * Math.pow(2, retryNumber);
      return new Promise((resolve6) => setTimeout(() => resolve6(), ms));
    });
  }
  _processResponse(res, options) {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve6, reject) => __awaiter(this, void 0, void 0, function* () {
        const statusCode = res.message.statusCode || 0;
        const response = {
          statusCode,
          result: null,
          headers: {}
        };
        if (statusCode === HttpCodes.NotFound) {
          resolve6(response);
        }
        function dateTimeDeserializer(key, value) {
          if (typeof value === "string") {
            const a = new Date(value);
            if (!isNaN(a.valueOf())) {
              return a;
            }
          }
          return value;
        }
        let obj;
        let contents;
        try {
          contents = yield res.readBody();
          if (contents && contents.length > 0) {
            if (options && options.deserializeDates) {
              obj = JSON.parse(contents, dateTimeDeserializer);
            } else {
              obj = JSON.parse(contents);
            }
            response.result = obj;
          }
          response.headers = res.message.headers;
        } catch (err) {
        }
        if (statusCode > 299) {
          let msg;
          if (obj && obj.message) {
            msg = obj.message;
          } else if (contents && contents.length > 0) {
            msg = contents;
          } else {
            msg = `Failed request: (${statusCode})`;
          }
          const err = new HttpClientError(msg, statusCode);
          err.result = response.result;
          reject(err);
        } else {
          resolve6(response);
        }
      }));
    });
  }
};
var lowercaseKeys = (obj) => Object.keys(obj).reduce((c, k) => (c[k.toLowerCase()] = obj[k], c), {});

// node_modules/@actions/http-client/lib/auth.js
init_define_CLAUDE_CODE();

// node_modules/@actions/core/lib/summary.js
init_define_CLAUDE_CODE();
var import_os = require("os");
var import_fs = require("fs");
var __awaiter2 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve6) {
      resolve6(value);
    });
  }
  return new (P || (P = Promise))(function(resolve6, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve6(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = import_fs.promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter2(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, import_fs.constants.R_OK | import_fs.constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter2(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter2(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text, addEOL = false) {
    this._buffer += text;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(import_os.EOL);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;

// node_modules/@actions/core/lib/path-utils.js
init_define_CLAUDE_CODE();

// node_modules/@actions/core/lib/platform.js
init_define_CLAUDE_CODE();
var import_os2 = __toESM(require("os"), 1);

// node_modules/@actions/exec/lib/exec.js
init_define_CLAUDE_CODE();

// node_modules/@actions/exec/lib/toolrunner.js
init_define_CLAUDE_CODE();

// node_modules/@actions/io/lib/io.js
init_define_CLAUDE_CODE();

// node_modules/@actions/io/lib/io-util.js
init_define_CLAUDE_CODE();
var fs2 = __toESM(require("fs"), 1);
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = import_os2.default.platform();
var arch = import_os2.default.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function exportVariable(name, val) {
  const convertedVal = toCommandValue(val);
  process.env[name] = convertedVal;
  const filePath = process.env["GITHUB_ENV"] || "";
  if (filePath) {
    return issueFileCommand("ENV", prepareKeyValueMessage(name, val));
  }
  issueCommand("set-env", { name }, convertedVal);
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}

// js/action/claude.js
init_define_CLAUDE_CODE();
var import_node_path6 = require("node:path");

// js/environment.js
init_define_CLAUDE_CODE();
var import_node_path2 = require("node:path");

// js/host/git.js
init_define_CLAUDE_CODE();

// js/error.js
init_define_CLAUDE_CODE();
function failure(code, message) {
  return Object.assign(new Error(message), { code });
}
function asError(thrown) {
  return (
    /** @type {NodeJS.ErrnoException} */
    thrown
  );
}

// js/host/process.js
init_define_CLAUDE_CODE();
var import_node_child_process = require("node:child_process");
var import_node_events = require("node:events");
var import_node_readline = require("node:readline");
var import_node_stream = require("node:stream");

// js/host/exit.js
init_define_CLAUDE_CODE();
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var HAS_PROCESS_GROUPS = process.platform !== "win32";
var ENDING_SIGNALS = [
  "SIGABRT",
  "SIGALRM",
  "SIGHUP",
  "SIGINT",
  "SIGIO",
  "SIGPWR",
  "SIGQUIT",
  "SIGTERM",
  "SIGUSR2",
  "SIGVTALRM",
  "SIGXCPU"
];
var children = /* @__PURE__ */ new Set();
var folders = [];
var isWatching = false;
function makeTemporaryFolder(prefix) {
  watchForExit();
  const folder = import_node_fs.realpathSync.native((0, import_node_fs.mkdtempSync)(prefix));
  folders.push(folder);
  return folder;
}
function supervise(child) {
  watchForExit();
  children.add(child);
  child.once("exit", () => {
    kill(child);
    children.delete(child);
  });
}
function killChildren() {
  for (const child of children) kill(child);
}
function kill(child) {
  if (!child.pid || !children.has(child)) return;
  try {
    process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, "SIGKILL");
  } catch {
  }
}
function watchForExit() {
  if (isWatching) return;
  isWatching = true;
  process.on("exit", cleanUp);
  for (const [signal, number] of Object.entries(import_node_os.constants.signals)) {
    if (ENDING_SIGNALS.includes(signal)) process.on(signal, () => process.exit(128 + number));
  }
}
function cleanUp() {
  killChildren();
  for (const folder of folders) (0, import_node_fs.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
}

// js/host/programs.js
init_define_CLAUDE_CODE();
var import_node_fs2 = require("node:fs");
var import_node_path = require("node:path");
var IS_WINDOWS3 = process.platform === "win32";
var WINDOWS_ENDINGS = [".com", ".exe", ".cmd"];
var BATCH_FILE = /\.(cmd|bat)$/i;
var NODE_SCRIPT = /\.[cm]?js$/i;
var SHIM_TARGET = /"(?:%~dp0\\?|%dp0%\\)?([^"]+)"\s+%\*\s*$/m;
var SETS_OTHER_VARIABLE = /\bSET\s+"?(?!(dp0|_prog|PATH|PATHEXT|NODE_PATH)=)\w+=/i;
function withoutWorkingFolder(env2) {
  const folders2 = (env2.PATH ?? env2.Path ?? env2.path ?? "/usr/bin:/bin").split(import_node_path.delimiter).filter(import_node_path.isAbsolute);
  return { ...env2, PATH: folders2.join(import_node_path.delimiter), NoDefaultCurrentDirectoryInExePath: "1" };
}
function findProgram(command, PATH) {
  const isPath = (0, import_node_path.basename)(command) !== command;
  const folders2 = PATH.split(import_node_path.delimiter).filter(Boolean);
  const places = isPath ? [command] : folders2.map((folder) => (0, import_node_path.join)(folder, command));
  const endings = IS_WINDOWS3 && !(0, import_node_path.basename)(command).includes(".") ? WINDOWS_ENDINGS : [""];
  const found = endings.flatMap((ending) => places.map((place) => place + ending)).find(isProgram);
  if (found) return IS_WINDOWS3 ? programBehind(found) : { file: found, leadingArgs: [] };
  if (isPath) return { file: command, leadingArgs: [] };
  throw Object.assign(new Error(`${command} is needed, and is not on PATH.`), { code: "ENOENT", syscall: "spawn" });
}
function programBehind(file) {
  if (BATCH_FILE.test(file)) return programBehind(targetOf(file));
  return NODE_SCRIPT.test(file) ? { file: process.execPath, leadingArgs: [file] } : { file, leadingArgs: [] };
}
function targetOf(shim) {
  const text = (0, import_node_fs2.readFileSync)(shim, "utf8");
  const target = SHIM_TARGET.exec(text)?.[1];
  if (!target || target.includes("%") || SETS_OTHER_VARIABLE.test(text)) {
    const fix = "Give the path of the .exe that it starts, and set its variables yourself";
    throw failure("host", `${shim} is a batch file, and Pavo can follow only those of npm, pnpm and Yarn. ${fix}.`);
  }
  return (0, import_node_path.resolve)((0, import_node_path.dirname)(shim), target.replaceAll("\\", "/"));
}
function isProgram(path) {
  try {
    if (!(0, import_node_fs2.statSync)(path, { throwIfNoEntry: false })?.isFile()) return false;
    (0, import_node_fs2.accessSync)(path, import_node_fs2.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

// js/host/process.js
var MEGABYTE = 1024 * 1024;
var DEFAULT_TIMEOUT_MS = 10 * 60 * 1e3;
var DEFAULT_MAX_BYTES = 256 * MEGABYTE;
var STDERR_CHARACTERS_KEPT = 8e3;
var LINGER_MS = 500;
var run = new AbortController();
var endOfRun = run.signal;
(0, import_node_events.setMaxListeners)(Number.POSITIVE_INFINITY, endOfRun);
function stopChildren() {
  run.abort();
  killChildren();
}
async function execute(command, args, options = {}) {
  const { cwd, env: env2 = process.env, input, timeoutMs = DEFAULT_TIMEOUT_MS, maxBytes = DEFAULT_MAX_BYTES } = options;
  if (endOfRun.aborted) throw failure("host", "The run has ended.");
  const safeEnv = withoutWorkingFolder(env2);
  const { file, leadingArgs } = findProgram(command, safeEnv.PATH);
  const child = (0, import_node_child_process.spawn)(file, [...leadingArgs, ...args], { cwd, env: safeEnv, detached: HAS_PROCESS_GROUPS });
  supervise(child);
  feed(child, input);
  const printed = collectOutput(child, maxBytes);
  if (options.onLine) (0, import_node_readline.createInterface)({ input: child.stdout }).on("line", options.onLine);
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    kill(child);
  }, timeoutMs);
  const status = await exitStatus(child).finally(() => clearTimeout(timer));
  if (printed.bytes > maxBytes) {
    const megabytes = Math.floor(maxBytes / MEGABYTE);
    throw failure("limit", `The output of ${command} is over the limit of ${megabytes} MB. Split the change.`);
  }
  return { status, stdout: Buffer.concat(printed.chunks), stderr: printed.stderr, timedOut };
}
async function outputOf(command, args, options = {}) {
  const result = await execute(command, args, options);
  if (result.status !== 0) {
    const ending = result.timedOut ? "timed out" : "failed";
    throw failure("host", `${command} ${ending}: ${result.stderr.trim()}`);
  }
  return result.stdout;
}
function feed({ stdin }, input) {
  stdin.on("error", () => {
  });
  if (!(input instanceof import_node_stream.Readable)) {
    stdin.end(input);
    return;
  }
  input.pipe(stdin);
  input.once("error", () => stdin.destroy());
  stdin.once("close", () => input.resume());
}
function collectOutput(child, maxBytes) {
  const printed = { chunks: (
    /** @type {Buffer[]} */
    []
  ), bytes: 0, stderr: "" };
  child.stdout.on("data", (chunk) => {
    printed.bytes += chunk.length;
    if (printed.bytes > maxBytes) {
      kill(child);
    } else {
      printed.chunks.push(chunk);
    }
  });
  child.stderr.setEncoding("utf8").on("data", (text) => {
    printed.stderr = (printed.stderr + text).slice(-STDERR_CHARACTERS_KEPT);
  });
  return printed;
}
async function exitStatus(child) {
  const closePipes = () => {
    child.stdout.destroy();
    child.stderr.destroy();
  };
  child.once("exit", () => setTimeout(() => setImmediate(closePipes), LINGER_MS).unref());
  const [status] = await (0, import_node_events.once)(child, "close");
  return status;
}

// js/host/git.js
var ABOUT_THE_NETWORK = /^GIT_(SSL_|SSH|HTTP_|PROXY_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_|VALUE_))/;
var GIVE_UP_ON_SILENCE = { GIT_HTTP_LOW_SPEED_LIMIT: "1", GIT_HTTP_LOW_SPEED_TIME: "180" };
var SET_FOR_A_HOOK = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|\w+_PATHSPECS)$/;
function gitHandlers(token) {
  return {
    async git({ setup, dir, settings, args, env: env2, input, maxBytes }) {
      const options = { env: { ...variablesFor(setup, token), ...env2 }, input, maxBytes };
      const flags = ["-C", dir, ...settings.flatMap((setting) => ["-c", setting])];
      const { status, stdout, stderr, timedOut } = await execute("git", [...flags, ...args], options);
      if (timedOut) throw failure("host", `git timed out: ${stderr.trim()}`);
      return { status, stdout: stdout.toString(), stderr };
    }
  };
}
function basicCredential(token) {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}
function variablesFor(setup, token) {
  switch (setup.kind) {
    case "isolated":
      return variablesWhere(isSafeToInherit);
    case "fetching": {
      const inherited = variablesWhere((name) => isSafeToInherit(name) || ABOUT_THE_NETWORK.test(name));
      return withToken({ ...GIVE_UP_ON_SILENCE, ...inherited }, setup.url, token);
    }
    case "users":
      return variablesWhere((name) => !SET_FOR_A_HOOK.test(name));
  }
}
function withToken(inherited, url, token) {
  const env2 = { ...inherited };
  let count = Number(env2.GIT_CONFIG_COUNT ?? 0);
  for (const header of ["", `Authorization: Basic ${basicCredential(token)}`]) {
    env2[`GIT_CONFIG_KEY_${count}`] = `http.${url}.extraHeader`;
    env2[`GIT_CONFIG_VALUE_${count}`] = header;
    count += 1;
  }
  return { ...env2, GIT_CONFIG_COUNT: String(count) };
}
function isSafeToInherit(name) {
  return !name.startsWith("GIT_") || name === "GIT_EXEC_PATH";
}
function variablesWhere(isWanted) {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isWanted(name)));
}

// js/environment.js
var PROVIDER_PREFIXES = [
  "ANTHROPIC_",
  "AWS_",
  "GOOGLE_",
  "GCLOUD_",
  "CLOUD_ML_",
  "VERTEX_",
  "CLAUDE_CODE_USE_",
  "CLAUDE_CODE_SKIP_",
  "CLAUDE_CODE_MAX_",
  "CLAUDE_CODE_OAUTH_",
  "MAX_STRUCTURED_"
];
var PROVIDER_NAMES = ["API_TIMEOUT_MS", "NODE_EXTRA_CA_CERTS", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"];
var SECRET_VARIABLE = /^(ANTHROPIC|CLAUDE_CODE|AWS)_(\w+_)?(TOKEN(_BEDROCK)?|API_KEY|SECRET_ACCESS_KEY)$/;
var MIN_SECRET_LENGTH = 16;
function siteOf(repository) {
  return {
    repository,
    apiUrl: addressIn("GITHUB_API_URL") || "https://api.github.com",
    graphqlUrl: addressIn("GITHUB_GRAPHQL_URL") || "https://api.github.com/graphql",
    serverUrl: addressIn("GITHUB_SERVER_URL") || "https://github.com"
  };
}
function addressIn(variable) {
  return process.env[variable]?.trim().replace(/\/+$/, "");
}
function isAboutTheProvider(name) {
  const upperCase = name.toUpperCase();
  return PROVIDER_NAMES.includes(upperCase) || PROVIDER_PREFIXES.some((prefix) => upperCase.startsWith(prefix));
}
function modelTokensIn({ ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN }) {
  return { ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN };
}
function findBrokenToken(tokens) {
  return Object.keys(tokens).find((name) => /[^!-~]/.test(tokens[name]?.trim() ?? ""));
}
function selectVariables(isWanted) {
  const selected = {};
  for (const [name, value] of Object.entries(process.env)) {
    if (value && isWanted(name)) selected[name] = value;
  }
  return selected;
}
function secretsToRedact(githubToken, ...claudeVariables) {
  const secrets = githubToken ? [githubToken, basicCredential(githubToken)] : [];
  for (const [name, value] of claudeVariables.flatMap(Object.entries)) {
    const isSecret = SECRET_VARIABLE.test(name) && value.length >= MIN_SECRET_LENGTH;
    if (isSecret) secrets.push(value);
  }
  return secrets;
}
function resolveExecutable(nameOrPath) {
  const isPath = nameOrPath.includes("/") || nameOrPath.includes("\\");
  return isPath ? (0, import_node_path2.resolve)(nameOrPath) : nameOrPath;
}

// js/host/install.js
init_define_CLAUDE_CODE();
var import_node_crypto = require("node:crypto");
var import_node_fs4 = require("node:fs");
var import_promises = require("node:fs/promises");
var import_node_path4 = require("node:path");
var import_promises2 = require("node:stream/promises");
var import_node_zlib = require("node:zlib");

// js/host/registry.js
init_define_CLAUDE_CODE();
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");
var import_consumers = require("node:stream/consumers");

// js/host/http.js
init_define_CLAUDE_CODE();
var import_node_events2 = require("node:events");
var import_node_http = __toESM(require("node:http"), 1);
var import_node_https = __toESM(require("node:https"), 1);
var HTTP_POOL = new import_node_http.default.Agent({ keepAlive: true });
var HTTPS_POOL = new import_node_https.default.Agent({ keepAlive: true });
async function send({ method, url, headers, body = null }, { silenceMs, totalMs }) {
  endOfRun.throwIfAborted();
  const stop = new AbortController();
  const onSilence = () => stop.abort(new Error(`the connection was silent for ${silenceMs / 1e3} s`));
  const onOverdue = () => stop.abort(new Error(`the answer took over ${totalMs / 1e3} s`));
  const onEndOfRun = () => stop.abort(endOfRun.reason);
  const untilHeaders = setTimeout(onSilence, silenceMs);
  const untilEnd = setTimeout(onOverdue, totalMs);
  endOfRun.addEventListener("abort", onEndOfRun);
  const stopWatching = () => {
    clearTimeout(untilEnd);
    endOfRun.removeEventListener("abort", onEndOfRun);
  };
  try {
    const answer = new AbortableClient(stop.signal, silenceMs).request(method, url, body, headers);
    const { message } = await Promise.race([answer, rejectionOf(stop.signal)]);
    stop.signal.addEventListener("abort", () => message.destroy(stop.signal.reason));
    return message.once("timeout", onSilence).once("close", stopWatching);
  } catch (thrown) {
    stopWatching();
    stop.abort(thrown);
    throw stop.signal.reason;
  } finally {
    clearTimeout(untilHeaders);
  }
}
async function rejectionOf(signal) {
  await (0, import_node_events2.once)(signal, "abort");
  throw signal.reason;
}
var AbortableClient = class extends HttpClient {
  #signal;
  /**
   * @param {AbortSignal} signal
   * @param {number} socketTimeout
   */
  constructor(signal, socketTimeout) {
    super("pavo", [], { socketTimeout });
    this.#signal = signal;
  }
  /**
   * Called for the request, and again for each redirect.
   * @param {RequestInfo} info
   * @param {string | null} body
   */
  requestRaw(info2, body) {
    const { options, parsedUrl } = info2;
    options.signal = this.#signal;
    const { proxyOptions } = (
      /** @type {{ proxyOptions?: http.RequestOptions }} */
      options.agent
    );
    if (proxyOptions) {
      proxyOptions.signal = this.#signal;
    } else {
      options.agent = parsedUrl.protocol === "https:" ? HTTPS_POOL : HTTP_POOL;
    }
    return super.requestRaw(info2, body);
  }
};

// js/host/registry.js
var LIMITS = { silenceMs: 3e4, totalMs: 3e5 };
var SHORT_METADATA = { accept: "application/vnd.npm.install-v1+json, application/json" };
var UNSET = { proxy: "null", "https-proxy": "null", noproxy: "", "local-address": "null", offline: "false" };
async function streamFromRegistry({ name, version }, npm) {
  const registry = await plainRegistryFor(name, npm);
  const metadata = await get(`${registry}/${name.replace("/", "%2f")}`, SHORT_METADATA);
  const { versions } = (
    /** @type {{ versions: Record<string, { dist: { tarball: string } }> }} */
    await (0, import_consumers.json)(metadata)
  );
  const address = versions[version]?.dist.tarball ?? "";
  if (new URL(address).origin !== new URL(registry).origin) throw new Error("The archive is on another host.");
  return get(address);
}
async function downloadWithNpm({ name, version }, npm) {
  const file = await outputOf("npm", ["pack", "--ignore-scripts", "--loglevel=error", `${name}@${version}`], npm);
  return (0, import_node_fs3.createReadStream)((0, import_node_path3.join)(npm.cwd, file.toString().trim()));
}
async function plainRegistryFor(name, npm) {
  const ofScope = `${name.split("/")[0]}:registry`;
  const output = await outputOf("npm", ["config", "get", "registry", ofScope, ...Object.keys(UNSET)], npm);
  const lines = output.toString().matchAll(/^(.+?)=(.*)$/gm);
  const settings = Object.fromEntries(Array.from(lines, ([, key, value]) => [key, value]));
  const isPlain = Object.entries(UNSET).every(([key, value]) => settings[key] === value);
  const registry = settings[ofScope] === "undefined" ? settings.registry : settings[ofScope];
  if (!isPlain || !registry) throw new Error("npm has settings of its own for the network.");
  return registry.replace(/\/+$/, "");
}
async function get(url, headers) {
  const message = await send({ method: "GET", url, headers }, LIMITS);
  if (message.statusCode === 200) return message;
  message.destroy();
  throw new Error(`The registry answered ${message.statusCode}.`);
}

// js/host/install.js
var PINNED = define_CLAUDE_CODE_default;
var EXECUTABLE_NAME = "claude";
var INFLATED_CHUNK_BYTES = MEGABYTE;
var HOW_TO_FIX = "To use a copy of your own, set `path_to_claude_code_executable`.";
var LOADED_FILES = "/proc/self/maps";
var GLIBC_FILE = /\/libc(\.so\.6|-2\.\d+\.so)/;
async function installClaudeCode(caches, env2, log2) {
  const platform2 = platformName();
  const integrity = PINNED.integrity[platform2];
  if (!integrity) throw failure("host", `Pavo cannot install Claude Code on ${platform2}. ${HOW_TO_FIX}`);
  const build = { name: `@anthropic-ai/claude-code-${platform2}`, version: PINNED.version, integrity };
  for (const cache of caches) {
    const destination = (0, import_node_path4.join)(cache, "pavo-claude-code", PINNED.version, platform2);
    const executable = (0, import_node_path4.join)(destination, EXECUTABLE_NAME);
    if ((0, import_node_fs4.existsSync)(executable)) return executable;
    const staging = await makeFolderBeside(destination).catch((error2) => {
      log2(`Claude Code cannot be kept in ${cache} (${error2.code}).`);
    });
    if (!staging) continue;
    try {
      await moveIntoPlace(await downloadAndUnpack(build, staging, env2, log2), destination);
      return executable;
    } catch (thrown) {
      throw failure("host", `Could not install Claude Code. ${asError(thrown).message} ${HOW_TO_FIX}`);
    }
  }
  throw failure("host", `Could not install Claude Code. Pavo cannot write to ${caches.join(" or ")}. ${HOW_TO_FIX}`);
}
function platformName() {
  const name = `${process.platform}-${process.arch}`;
  return usesMusl() ? `${name}-musl` : name;
}
function usesMusl() {
  if (process.platform !== "linux" || !(0, import_node_fs4.existsSync)(LOADED_FILES)) return false;
  return !GLIBC_FILE.test((0, import_node_fs4.readFileSync)(LOADED_FILES, "utf8"));
}
async function makeFolderBeside(destination) {
  await (0, import_promises.mkdir)((0, import_node_path4.dirname)(destination), { recursive: true });
  return makeTemporaryFolder(`${destination}-`);
}
async function downloadAndUnpack(build, folder, env2, log2) {
  const npm = { cwd: folder, env: env2 };
  try {
    return await unpack(await streamFromRegistry(build, npm), build, (0, import_node_path4.join)(folder, "streamed"), env2);
  } catch (thrown) {
    endOfRun.throwIfAborted();
    const reason = asError(thrown).message.replace(/[\p{C}#]/gu, " ");
    log2(`npm downloads Claude Code, which takes longer. The direct way failed: ${reason}`);
    return unpack(await downloadWithNpm(build, npm), build, (0, import_node_path4.join)(folder, "downloaded"), env2);
  }
}
async function unpack(archive, { name, version, integrity }, folder, env2) {
  await (0, import_promises.mkdir)(folder);
  const hash = (0, import_node_crypto.createHash)("sha512");
  const inflated = (0, import_node_zlib.createGunzip)({ chunkSize: INFLATED_CHUNK_BYTES });
  archive.on("data", (chunk) => hash.update(chunk));
  const [received, extracted] = await Promise.allSettled([
    (0, import_promises2.pipeline)(archive, inflated, { signal: endOfRun }),
    outputOf("tar", ["-xf", "-", `package/${EXECUTABLE_NAME}`], { cwd: folder, env: env2, input: inflated })
  ]);
  if (received.status === "rejected") throw new Error(`Its archive did not arrive whole: ${received.reason.message}.`);
  if (`sha512-${hash.digest("base64")}` !== integrity) {
    throw new Error(`${name}@${version} does not match its pinned checksum.`);
  }
  if (extracted.status === "rejected") throw extracted.reason;
  return (0, import_node_path4.join)(folder, "package");
}
async function moveIntoPlace(unpacked, destination) {
  try {
    await (0, import_promises.rename)(unpacked, destination);
  } catch (error2) {
    const anotherJobWasFirst = (0, import_node_fs4.existsSync)((0, import_node_path4.join)(destination, EXECUTABLE_NAME));
    if (!anotherJobWasFirst) throw error2;
  }
}

// js/action/job.js
init_define_CLAUDE_CODE();
var import_node_os2 = require("node:os");
var import_node_path5 = require("node:path");
var TEMP = process.env.RUNNER_TEMP || (0, import_node_os2.tmpdir)();
var WORKSPACE = process.env.GITHUB_WORKSPACE || process.cwd();
function namesInWorkspace(path) {
  const fromWorkspace = (0, import_node_path5.relative)(WORKSPACE, path);
  const names = fromWorkspace.split(/[\\/]/);
  return (0, import_node_path5.isAbsolute)(fromWorkspace) || names[0] === ".." ? null : names;
}

// js/action/claude.js
var CREDENTIAL_NAMES = [
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "CLAUDE_CODE_OAUTH_TOKEN",
  "CLAUDE_CODE_USE_BEDROCK",
  "CLAUDE_CODE_USE_VERTEX",
  "CLAUDE_CODE_USE_FOUNDRY"
];
var RUNNER_PREFIXES = ["INPUT_", "ACTIONS_", "GITHUB_", "GH_"];
function variablesForClaude({ oauthToken, apiKey }) {
  const variables = selectVariables((name) => isAboutTheProvider(name) || name.toUpperCase() === "PATH");
  if (oauthToken) variables.CLAUDE_CODE_OAUTH_TOKEN = oauthToken;
  if (apiKey) variables.ANTHROPIC_API_KEY = apiKey;
  return variables;
}
function hasCredential(claudeVariables) {
  return CREDENTIAL_NAMES.some((name) => isTurnedOn(claudeVariables[name]));
}
function claudeSetup({ claudeExecutable }, claudeVariables) {
  return {
    async findExecutable() {
      if (claudeExecutable) return resolveExecutable(claudeExecutable);
      const toolCache = process.env.RUNNER_TOOL_CACHE;
      return installClaudeCode(toolCache ? [toolCache, TEMP] : [TEMP], selectVariables(isForNpm), info);
    },
    async prepareRun(settings) {
      const home = makeTemporaryFolder((0, import_node_path6.join)(TEMP, "pavo-home-"));
      const env2 = {
        ...claudeVariables,
        HOME: home,
        // The home on Windows, where Node would pass on that of the runner's user.
        USERPROFILE: home,
        TMPDIR: home,
        CLAUDE_CODE_TMPDIR: home,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"
      };
      return { env: env2, settings };
    }
  };
}
function isForNpm(name) {
  const isFromRunner = RUNNER_PREFIXES.some((prefix) => name.startsWith(prefix));
  return !isFromRunner && !CREDENTIAL_NAMES.includes(name);
}
function isTurnedOn(value) {
  return value !== void 0 && value !== "0" && value !== "false";
}

// js/action/inputs.js
init_define_CLAUDE_CODE();
var PREFIX = "INPUT_";
function readInputs() {
  const {
    github_token: githubToken = "",
    shared_token: sharedToken = "",
    claude_code_oauth_token: oauthToken = "",
    anthropic_api_key: apiKey = "",
    path_to_claude_code_executable: claudeExecutable = "",
    execution_file: executionFile = "",
    structured_output: structuredOutput = "",
    verify_execution_file: verifyExecutionFile = "",
    verify_output: verifyOutput = "",
    ...settings
  } = inputsByName();
  const answers = { executionFile, structuredOutput, verifyExecutionFile, verifyOutput };
  return { githubToken, sharedToken, oauthToken, apiKey, claudeExecutable, answers, settings };
}
function inputsByName() {
  const variables = selectVariables((name) => name.startsWith(PREFIX));
  const inputs = {};
  for (const [variable, value] of Object.entries(variables)) {
    const name = variable.slice(PREFIX.length).toLowerCase();
    inputs[name] = value.trim();
  }
  return inputs;
}

// js/action/workspace.js
init_define_CLAUDE_CODE();
var import_node_fs5 = require("node:fs");
var import_node_path7 = require("node:path");
var GIT_FOLDER = (0, import_node_path7.join)(WORKSPACE, ".git");
var OCCUPATION_FILE = (0, import_node_path7.join)(TEMP, "pavo-workspace.json");
var LEFT_BY_THE_MODEL_STEP = ".claude-pr";
var LOGIN_FILES = [
  "GOOGLE_APPLICATION_CREDENTIALS",
  "AWS_WEB_IDENTITY_TOKEN_FILE",
  "AWS_SHARED_CREDENTIALS_FILE",
  "AWS_CONFIG_FILE"
];
var workspaceHandlers = {
  emptyWorkspace() {
    setAside();
  },
  occupyWorkspace({ dir }) {
    moveLoginsOut();
    const ownAttributes = (0, import_node_path7.join)(dir, ".git/info");
    (0, import_node_fs5.cpSync)((0, import_node_path7.join)(dir, ".git"), GIT_FOLDER, { recursive: true, filter: (path) => path !== ownAttributes });
    const occupation = load();
    if (occupation) save({ ...occupation, written: namesIn(WORKSPACE, [".git"]) });
  },
  restoreWorkspace
};
function restoreWorkspace() {
  const occupation = load();
  if (!occupation) return;
  const { aside, keptInGit, isEmptied, written = namesIn(WORKSPACE, [".git"]) } = occupation;
  if (isEmptied) {
    for (const name of [...written, LEFT_BY_THE_MODEL_STEP]) remove(pathIn(WORKSPACE, name));
    for (const name of namesIn(GIT_FOLDER, keptInGit)) remove(pathIn(GIT_FOLDER, name));
    save({ ...occupation, isEmptied: false });
  }
  moveContents((0, import_node_path7.join)(aside, ".git"), GIT_FOLDER, []);
  moveContents(aside, WORKSPACE, [".git"]);
  remove(aside);
  if ((0, import_node_fs5.readdirSync)(GIT_FOLDER).length === 0) (0, import_node_fs5.rmdirSync)(GIT_FOLDER);
  remove(OCCUPATION_FILE);
}
function whereItIsNow(path) {
  const names = (0, import_node_path7.isAbsolute)(path) && namesInWorkspace(path);
  const occupation = load();
  if (!names || !occupation) return path;
  const setAside2 = (0, import_node_path7.join)(occupation.aside, ...names);
  return (0, import_node_fs5.existsSync)(setAside2) ? setAside2 : path;
}
function setAside() {
  (0, import_node_fs5.mkdirSync)(GIT_FOLDER, { recursive: true });
  const aside = (0, import_node_fs5.mkdtempSync)((0, import_node_path7.join)(GIT_FOLDER, "pavo-aside-"));
  (0, import_node_fs5.mkdirSync)((0, import_node_path7.join)(aside, ".git"));
  const ownFolder = namesInWorkspace(__dirname)?.slice(1, 2) ?? [];
  const occupation = { aside, keptInGit: [(0, import_node_path7.basename)(aside), ...ownFolder], isEmptied: false };
  save(occupation);
  moveContents(WORKSPACE, aside, [".git"]);
  moveContents(GIT_FOLDER, (0, import_node_path7.join)(aside, ".git"), occupation.keptInGit);
  save({ ...occupation, isEmptied: true });
}
function moveLoginsOut() {
  for (const variable of LOGIN_FILES) {
    const value = process.env[variable];
    const path = value && (0, import_node_path7.resolve)(WORKSPACE, value);
    if (!path || whereItIsNow(path) === path) continue;
    const copy = (0, import_node_path7.join)((0, import_node_fs5.mkdtempSync)((0, import_node_path7.join)(TEMP, "pavo-login-")), (0, import_node_path7.basename)(path));
    (0, import_node_fs5.cpSync)(whereItIsNow(path), copy, { dereference: true });
    exportVariable(variable, copy);
    remove(path);
  }
}
function moveContents(from, to, except) {
  for (const name of namesIn(from, except)) {
    remove(pathIn(to, name));
    (0, import_node_fs5.renameSync)(pathIn(from, name), pathIn(to, name));
  }
}
function namesIn(folder, except) {
  return (0, import_node_fs5.readdirSync)(folder, "latin1").filter((name) => !except.includes(name));
}
function pathIn(folder, name) {
  return Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, "latin1")]);
}
function remove(path) {
  (0, import_node_fs5.rmSync)(path, { recursive: true, force: true });
}
function save(occupation) {
  (0, import_node_fs5.writeFileSync)(OCCUPATION_FILE, JSON.stringify(occupation));
}
function load() {
  if (!(0, import_node_fs5.existsSync)(OCCUPATION_FILE)) return null;
  const occupation = JSON.parse((0, import_node_fs5.readFileSync)(OCCUPATION_FILE, "utf8"));
  const stillHolds = (0, import_node_path7.dirname)(occupation.aside) === GIT_FOLDER && (0, import_node_fs5.existsSync)(occupation.aside);
  return stillHolds ? occupation : null;
}

// js/host/claude.js
init_define_CLAUDE_CODE();
var import_node_path10 = require("node:path");

// js/host/files.js
init_define_CLAUDE_CODE();
var import_node_fs7 = require("node:fs");
var import_promises3 = require("node:fs/promises");
var import_node_path9 = require("node:path");
var import_consumers2 = require("node:stream/consumers");
var import_promises4 = require("node:timers/promises");

// js/host/write.js
init_define_CLAUDE_CODE();
var import_node_fs6 = require("node:fs");
var import_node_path8 = require("node:path");
function replaceFile(path, text, mode = 438) {
  (0, import_node_fs6.mkdirSync)((0, import_node_path8.dirname)(path), { recursive: true });
  const old = (0, import_node_fs6.existsSync)(path) ? (0, import_node_fs6.statSync)(path) : null;
  const target = old ? (0, import_node_fs6.realpathSync)(path) : path;
  if (old) (0, import_node_fs6.accessSync)(target, import_node_fs6.constants.W_OK);
  const draft = (0, import_node_path8.join)((0, import_node_path8.dirname)(target), `.pavo-${process.pid}-${Math.random().toString(36).slice(2)}`);
  try {
    (0, import_node_fs6.writeFileSync)(draft, text, { flag: "wx", mode: old?.mode ?? mode, flush: old !== null });
    if (old) {
      if (process.getuid?.() === 0) (0, import_node_fs6.chownSync)(draft, old.uid, old.gid);
      (0, import_node_fs6.chmodSync)(draft, old.mode);
    }
    (0, import_node_fs6.renameSync)(draft, target);
  } catch (thrown) {
    (0, import_node_fs6.rmSync)(draft, { force: true });
    throw thrown;
  }
}
function createFile(path, text, mode) {
  (0, import_node_fs6.mkdirSync)((0, import_node_path8.dirname)(path), { recursive: true });
  try {
    (0, import_node_fs6.writeFileSync)(path, text, { flag: "wx", mode });
    return true;
  } catch (thrown) {
    const { code, syscall } = asError(thrown);
    if (code === "EEXIST") return false;
    if (syscall !== "open") (0, import_node_fs6.rmSync)(path, { force: true });
    throw thrown;
  }
}

// js/host/files.js
var MAX_FILE_MEGABYTES = 256;
var STANDARD_INPUT = "/dev/stdin";
var fileHandlers = {
  read: ({ path }) => path === STANDARD_INPUT ? (0, import_consumers2.text)(process.stdin) : readText(path),
  async readAtMost({ path, maxBytes }) {
    const stats = await (0, import_promises3.stat)(path);
    if (!stats.isFile()) return "";
    return stats.size > maxBytes ? null : readText(path);
  },
  stat: ({ path }) => describe(path),
  findFiles: ({ from, path }) => findFiles((0, import_node_path9.resolve)(from, path)),
  write: ({ path, text }) => replaceFile(path, text),
  create: ({ path, text, executable }) => createFile(path, text, executable ? 511 : 438),
  copyFile({ from, to }) {
    if ((0, import_node_fs7.existsSync)(from)) (0, import_node_fs7.cpSync)(from, to, { preserveTimestamps: true, dereference: true });
  },
  rename: ({ from, to }) => (0, import_promises3.rename)(from, to),
  remove: ({ path }) => (0, import_promises3.rm)(path, { recursive: true, force: true }),
  sleep: ({ ms }) => (0, import_promises4.setTimeout)(ms)
};
async function readText(path) {
  try {
    const { size } = await (0, import_promises3.stat)(path);
    if (size > MAX_FILE_MEGABYTES * MEGABYTE) throw new Error(`it is over the limit of ${MAX_FILE_MEGABYTES} MB`);
    return await (0, import_promises3.readFile)(path, "utf8");
  } catch (thrown) {
    const error2 = asError(thrown);
    if (error2.code === "ENOENT") return null;
    throw failure("host", `Could not read ${path}: ${error2.message}`);
  }
}
function describe(path) {
  const stats = (0, import_node_fs7.statSync)(path, { throwIfNoEntry: false });
  if (!stats) return null;
  return { isExecutable: process.platform === "win32" || (stats.mode & 73) !== 0 };
}
async function findFiles(root) {
  const stats = (0, import_node_fs7.statSync)(root, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.isFile() ? [{ path: root, below: "" }] : [];
  const entries = await (0, import_promises3.readdir)(root, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => (0, import_node_path9.join)(entry.parentPath, entry.name));
  return paths.sort().map((path) => ({ path, below: (0, import_node_path9.relative)(root, path).replaceAll(import_node_path9.sep, "/") }));
}

// js/host/claude.js
function claudeHandlers({ findExecutable, prepareRun, watch }) {
  let executable;
  return {
    install() {
      executable ??= findExecutable();
      return executable;
    },
    async model(effect) {
      const launch = await prepareRun(effect.settings);
      const watcher = watch?.(effect.name);
      return runModel(effect, launch, watcher).finally(() => watcher?.ends());
    },
    readEvents: ({ path }) => readExecutionFile(path)
  };
}
async function runModel({ executable, dir, args, prompt, timeoutMs }, { env: env2, settings }, watcher) {
  const onLine = watcher && ((line) => filesOpenedIn(line, dir).forEach(watcher.reads));
  const options = { cwd: dir, env: env2, input: userMessage(prompt), timeoutMs, onLine };
  try {
    const { status, stdout, stderr, timedOut } = await execute(executable, [...args, "--settings", settings], options);
    return { status, stderr, timedOut, events: withoutToolResults(parseEventLines(stdout.toString())) };
  } catch (thrown) {
    const error2 = asError(thrown);
    const couldNotStart = error2.syscall !== void 0;
    if (!couldNotStart) throw error2;
    const fix = "Install it (npm install -g @anthropic-ai/claude-code), or correct its path";
    throw failure("host", `Could not start Claude Code as ${executable} (${error2.code}). ${fix}.`);
  }
}
function userMessage(prompt) {
  const message = { type: "user", client_composed: true, message: { role: "user", content: prompt } };
  return `${JSON.stringify(message)}
`;
}
function filesOpenedIn(line, dir) {
  const turns = parseEventLines(line).filter((event) => event.type === "assistant");
  const reads = turns.flatMap((turn) => turn.message?.content ?? []).filter((block) => block.name === "Read");
  const paths = reads.map((read) => (0, import_node_path10.relative)(dir, (0, import_node_path10.resolve)(dir, String(read.input?.file_path ?? ".."))));
  return paths.filter((path) => !path.startsWith(".."));
}
function parseEventLines(stdout) {
  const events = [];
  for (const line of stdout.split("\n")) {
    try {
      if (line.startsWith("{")) events.push(JSON.parse(line));
    } catch {
    }
  }
  return events;
}
async function readExecutionFile(path) {
  const text = await readText(path);
  if (text === null) return null;
  try {
    const parsed = JSON.parse(text);
    return withoutToolResults(Array.isArray(parsed) ? parsed : [parsed]);
  } catch (error2) {
    throw failure("answer", `${path} is not an execution file of claude-code-action: ${error2}`);
  }
}
function withoutToolResults(events) {
  return events.filter((event) => event.type !== "user");
}

// js/host/github.js
init_define_CLAUDE_CODE();
var import_consumers3 = require("node:stream/consumers");
var LIMITS2 = { silenceMs: 6e4, totalMs: 12e4 };
function githubHandlers(ownToken, sharedToken) {
  const tokens = { own: ownToken, shared: sharedToken || ownToken };
  return {
    async http({ method, url, body, token }) {
      const json = body === null ? null : JSON.stringify(body);
      const message = await send({ method, url, headers: requestHeaders(tokens[token]), body: json }, LIMITS2);
      return readResponse(message);
    }
  };
}
function requestHeaders(token) {
  return {
    accept: "application/vnd.github+json",
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    "x-github-api-version": "2022-11-28"
  };
}
async function readResponse(message) {
  const text = await (0, import_consumers3.text)(message);
  const isJson = text !== "" && message.headers["content-type"]?.includes("json");
  return {
    status: message.statusCode ?? 0,
    headers: message.headers,
    body: isJson ? JSON.parse(text) : text
  };
}

// js/session.js
init_define_CLAUDE_CODE();

// target/pkg/pavo.js
init_define_CLAUDE_CODE();
var Session = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    SessionFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_session_free(ptr, 0);
  }
  /**
   * A `code` that is not one of Pavo's, such as `ENOENT`, counts as a failure of the host.
   * @param {number} id
   * @param {string} code
   * @param {string} message
   */
  fail(id, code, message) {
    const val3 = +id;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(code, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(message, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.session_fail(this.__wbg_ptr, val3, ptr0, len0, ptr1, len1);
  }
  /**
   * @param {any} task
   * @param {string[]} secrets
   */
  constructor(task, secrets) {
    const ptr0 = passArrayJsValueToWasm0(secrets, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.session_new(task, ptr0, len0);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    SessionFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @param {number} now
   * @returns {any}
   */
  step(now) {
    const ret = wasm.session_step(this.__wbg_ptr, now);
    return ret;
  }
  /**
   * @param {number} id
   * @param {any} value
   */
  succeed(id, value) {
    wasm.session_succeed(this.__wbg_ptr, id, value);
  }
};
if (Symbol.dispose) Session.prototype[Symbol.dispose] = Session.prototype.free;
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
      const ret = Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_String_8564e559799eccda: function(arg0, arg1) {
      const ret = String(arg1);
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef: function(arg0, arg1) {
      const v = arg1;
      const ret = typeof v === "bigint" ? v : void 0;
      getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
      const v = arg0;
      const ret = typeof v === "boolean" ? v : void 0;
      return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
    },
    __wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
      const ret = debugString(arg1);
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_in_3f58a9d3b3a7eed2: function(arg0, arg1) {
      const ret = arg0 in arg1;
      return ret;
    },
    __wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
      const ret = typeof arg0 === "bigint";
      return ret;
    },
    __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
      const ret = typeof arg0 === "function";
      return ret;
    },
    __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
      const val = arg0;
      const ret = typeof val === "object" && val !== null;
      return ret;
    },
    __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
      const ret = typeof arg0 === "string";
      return ret;
    },
    __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039: function(arg0, arg1) {
      const ret = arg0 === arg1;
      return ret;
    },
    __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36: function(arg0, arg1) {
      const ret = arg0 == arg1;
      return ret;
    },
    __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "number" ? obj : void 0;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_rethrow_d953c34c2e20677f: function(arg0) {
      throw arg0;
    },
    __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "string" ? obj : void 0;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg_call_40b008ba32f73991: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg0.call(arg1);
        return ret;
      }, arguments);
    },
    __wbg_done_57e08d0be6e30c02: function(arg0) {
      const ret = arg0.done;
      return ret;
    },
    __wbg_entries_7bb1459bd9b5c2b9: function(arg0) {
      const ret = Object.entries(arg0);
      return ret;
    },
    __wbg_get_635eea311fa1a291: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_d7176cfb76d71114: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b: function(arg0) {
      let result;
      try {
        result = arg0 instanceof ArrayBuffer;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Map_0b4fc8b62e73f163: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Map;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Uint8Array;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_isArray_bcf1376d0d732d08: function(arg0) {
      const ret = Array.isArray(arg0);
      return ret;
    },
    __wbg_isSafeInteger_1a35ba4d31e71d38: function(arg0) {
      const ret = Number.isSafeInteger(arg0);
      return ret;
    },
    __wbg_iterator_e4c5e8f68ada7b58: function() {
      const ret = Symbol.iterator;
      return ret;
    },
    __wbg_length_186163212ffe79c3: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_b03a0fabb109b1e9: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_new_13de428334042d26: function(arg0) {
      const ret = new Uint8Array(arg0);
      return ret;
    },
    __wbg_new_37eb45aaf5eeb820: function() {
      const ret = new Array();
      return ret;
    },
    __wbg_new_7075786089b89c5e: function() {
      const ret = /* @__PURE__ */ new Map();
      return ret;
    },
    __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
      const ret = new Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_cd4348290afae586: function() {
      const ret = new Object();
      return ret;
    },
    __wbg_next_178c1651c11432b3: function(arg0) {
      const ret = arg0.next;
      return ret;
    },
    __wbg_next_af5ac6a08bb0a717: function() {
      return handleError(function(arg0) {
        const ret = arg0.next();
        return ret;
      }, arguments);
    },
    __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
      Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
    },
    __wbg_set_2793479888329cb6: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = Reflect.set(arg0, arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
      const ret = arg0.set(arg1, arg2);
      return ret;
    },
    __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
      arg0[arg1 >>> 0] = arg2;
    },
    __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
      arg0[arg1] = arg2;
    },
    __wbg_value_e0f328965e184931: function(arg0) {
      const ret = arg0.value;
      return ret;
    },
    __wbindgen_generic_0000000000000001: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000002: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000003: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000004: function(arg0) {
      const ret = BigInt.asUintN(64, arg0);
      return ret;
    },
    __wbindgen_init_externref_table: function() {
      const table = wasm.__wbindgen_externrefs;
      table.set(0, void 0);
      table.set(1024, void 0);
      table.set(1025, null);
      table.set(1026, true);
      table.set(1027, false);
    }
  };
  return {
    __proto__: null,
    "./pavo_bg.js": import0
  };
}
var SessionFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_session_free(ptr, 1));
function addToExternrefTable0(obj) {
  const idx = wasm.__externref_table_alloc();
  wasm.__wbindgen_externrefs.set(idx, obj);
  return idx;
}
function debugString(val) {
  switch (typeof val) {
    // primitive types
    case "number":
    case "boolean":
    case "undefined":
      return `${val}`;
    case "string":
      return JSON.stringify(val);
    case "bigint":
      return `${val}n`;
    case "symbol":
      return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
    case "function":
      return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
    case "object": {
      if (val === null) {
        return "null";
      }
      if (Array.isArray(val)) {
        return "[" + Array.from(val, debugString).join(", ") + "]";
      }
      if (val instanceof Error) {
        return `${val.name}: ${val.message}
${val.stack}`;
      }
      const toStringOutput = toString.call(val);
      const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
      if (className === void 0) {
        return toStringOutput;
      }
      if (className === "Object") {
        try {
          return "Object(" + JSON.stringify(val) + ")";
        } catch (_) {
          return "Object";
        }
      }
      return className;
    }
  }
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
  }
  return cachedDataViewMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    const idx = addToExternrefTable0(e);
    wasm.__wbindgen_exn_store(idx);
  }
}
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function passArrayJsValueToWasm0(array, malloc) {
  const ptr = malloc(array.length * 4, 4) >>> 0;
  for (let i = 0; i < array.length; i++) {
    const add = addToExternrefTable0(array[i]);
    getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
  }
  WASM_VECTOR_LEN = array.length;
  return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.__externref_table_dealloc(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var cachedTextEncoder = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance, module2) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module2;
  cachedDataViewMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
function initSync(module2) {
  if (wasm !== void 0) return wasm;
  if (module2 !== void 0) {
    if (Object.getPrototypeOf(module2) === Object.prototype) {
      ({ module: module2 } = module2);
    } else {
      console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (!(module2 instanceof WebAssembly.Module)) {
    module2 = new WebAssembly.Module(module2);
  }
  const instance = new WebAssembly.Instance(module2, imports);
  return __wbg_finalize_init(instance, module2);
}

// js/compiled.js
init_define_CLAUDE_CODE();
var import_node_fs8 = require("node:fs");
var import_node_path11 = require("node:path");
var compiled = WebAssembly.compile((0, import_node_fs8.readFileSync)((0, import_node_path11.join)(__dirname, "pavo.wasm")));

// js/session.js
async function runTask(task, secrets, handlers) {
  initSync({ module: await compiled });
  const session = new Session(task, secrets);
  try {
    return await stepToOutcome(session, handlers);
  } finally {
    stopChildren();
  }
}
async function stepToOutcome(session, handlers) {
  const results = [];
  let wake = () => {
  };
  const collect = (result) => {
    results.push(result);
    wake();
  };
  while (true) {
    const { orders, outcome } = session.step(Date.now());
    for (const order of orders) carryOut(order, handlers).then(collect);
    if (outcome) return outcome;
    await new Promise((resolve6) => {
      wake = () => resolve6(null);
    });
    for (const result of results.splice(0)) reportResult(session, result);
  }
}
async function carryOut({ id, effect }, handlers) {
  const handler = (
    /** @type {(effect: Effect) => unknown} */
    handlers[effect.do]
  );
  try {
    return { id, value: await handler(effect) };
  } catch (thrown) {
    return { id, error: asError(thrown) };
  }
}
function reportResult(session, result) {
  if ("error" in result) {
    session.fail(result.id, String(result.error.code), result.error.message);
  } else {
    session.succeed(result.id, result.value ?? null);
  }
}

// js/action.js
var { env } = process;
async function main() {
  const inputs = readInputs();
  const claudeVariables = variablesForClaude(inputs);
  const action = describeAction(inputs, claudeVariables);
  const secrets = [inputs.sharedToken, ...secretsToRedact(inputs.githubToken, claudeVariables)];
  const claude = claudeHandlers(claudeSetup(inputs, claudeVariables));
  const outcome = await runTask({ action }, secrets, {
    ...fileHandlers,
    ...workspaceHandlers,
    ...gitHandlers(inputs.githubToken),
    ...githubHandlers(inputs.githubToken, inputs.sharedToken),
    ...claude,
    // If an earlier step has put Claude Code into the workspace, that path may now name a file of the pull request.
    install: async (effect) => whereItIsNow(await claude.install(effect)),
    log: ({ level, text }) => log(level, text)
  });
  await reportOutcome(outcome);
}
function describeAction(inputs, claudeVariables) {
  const site = siteOf(env.GITHUB_REPOSITORY ?? "");
  return {
    event: readEvent(),
    inputs: inputs.settings,
    site,
    runUrl: `${site.serverUrl}/${site.repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    // A reusable workflow runs the action from a path, for which the runner names no ref.
    // https://github.com/actions/runner/blob/v2.336.0/src/Runner.Worker/ActionRunner.cs#L153
    revision: env.PAVO_REF || env.GITHUB_ACTION_REF || "",
    temp: TEMP,
    workspace: WORKSPACE,
    livesInWorkspace: checkoutCouldOverwriteAction(),
    hasToken: inputs.githubToken !== "",
    hasCredential: hasCredential(claudeVariables),
    brokenToken: findBrokenToken({
      github_token: inputs.githubToken,
      shared_token: inputs.sharedToken,
      claude_code_oauth_token: inputs.oauthToken,
      anthropic_api_key: inputs.apiKey,
      ...modelTokensIn(claudeVariables)
    }),
    answers: inputs.answers
  };
}
function readEvent() {
  const path = env.GITHUB_EVENT_PATH;
  if (!path || !(0, import_node_fs9.existsSync)(path)) {
    throw new Error("GITHUB_EVENT_PATH names no file. Outside GitHub Actions, use `pavo review`.");
  }
  return {
    name: env.GITHUB_EVENT_NAME ?? "",
    payload: JSON.parse((0, import_node_fs9.readFileSync)(path, "utf8")),
    disabled: env.PAVO_DISABLED ?? "",
    run_id: env.GITHUB_RUN_ID ?? ""
  };
}
function checkoutCouldOverwriteAction() {
  const names = namesInWorkspace(__dirname);
  return names !== null && names[0] !== ".git";
}
function log(level, text) {
  switch (level) {
    case "info":
      info(text);
      break;
    case "notice":
      notice(text);
      break;
    case "warning":
      warning(text);
      break;
  }
}
async function reportOutcome({ error: error2, outputs, text }) {
  if (error2) setFailed(error2.message);
  for (const [name, value] of outputs) setOutput(name, value);
  if (text && env.GITHUB_STEP_SUMMARY) await summary.addRaw(text).addEOL().write();
}
main().catch((error2) => setFailed(error2.message));
