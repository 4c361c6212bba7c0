// A plug-in that speaks the protocol itself: gadgetry verify "exec:node swap_first.js" --random 1000
//
// It lets the other player of Maker-Breaker start, by the two gadgets of section 1 of Byskov,
// "Maker-Maker and Maker-Breaker Games are PSPACE-Complete".

const answers = {
  describe: () => ({ protocol: 1, source: "maker-breaker", answer: "same" }),

  reduce({ source: { vertices, edges, first } }) {
    let d = "d";
    while (vertices.includes(d)) d += "'";
    const gadget =
      first === "maker"
        ? { edges: [...edges, [d]], first: "breaker" }
        : { edges: edges.map((edge) => [d, ...edge]), first: "maker" };
    return { instance: { problem: "maker-breaker", vertices: [...vertices, d], ...gadget } };
  },
};

require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const request = JSON.parse(line);
    let reply;
    try {
      reply = answers[request.ask](request);
    } catch (error) {
      reply = { error: error.stack };
    }
    console.log(JSON.stringify({ id: request.id, ...reply }));
  });
