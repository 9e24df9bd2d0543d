declare module "*.po?only=trouble" {
  const catalogue: import("./format").Catalogue;
  export default catalogue;
}
