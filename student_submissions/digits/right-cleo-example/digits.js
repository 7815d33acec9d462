const figures = [...require("fs").readFileSync(0, "utf8").trim()].map(Number);
console.log("length", figures.length);
console.log("total", figures.reduce((total, figure) => total + figure));
