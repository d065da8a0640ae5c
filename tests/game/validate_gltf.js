// Prints the report of Khronos' validator on the .glb that is named.
require("gltf-validator")
  .validateBytes(new Uint8Array(require("fs").readFileSync(process.argv[2])), { maxIssues: 0 })
  .then((report) => console.log(JSON.stringify(report)));
